/**
 * `lancecall/rules`: the Alpha Strike rules as pure functions and data. See docs/rules-engine.md.
 *
 * Other programs rely on every name here, so each is listed by hand. The engine's inner steps and the prose of the
 * app's reference pages stay out.
 */

export type { Jammer, Moment } from './abilities/ability.ts';
export { explainSpecial, GLOSSARY, type GlossaryEntry } from './abilities/glossary.ts';
export { STEALTH } from './abilities/modifiers.ts';
export { type Reminder, remindersFor } from './abilities/reminders.ts';
export {
  hasSpecial,
  parseSpecial,
  printSpecial,
  type Special,
  type SpecialValue,
  splitSpecials,
} from './abilities/specials.ts';
export type { Spent } from './abilities/uses.ts';
export { asks, type Question } from './attack/asks.ts';
export {
  ATTACK_KINDS,
  type Attack,
  type AttackKind,
  attackWarnings,
  type Feature,
  PHYSICAL_KINDS,
  type PhysicalKind,
  RANGES,
  type RangeBand,
  type RoundSoFar,
  rangeBand,
  type Target,
} from './attack/attack.ts';
export { blocksSight } from './attack/cover.ts';
export { type ExtraAttack, extraAttacksOf } from './attack/extras.ts';
export { type Hit, hitDamage, type Luck, type Strike } from './attack/hit.ts';
export { type MunitionChoice, munitionsFor } from './attack/loads.ts';
export { MODIFIERS, type Modifier, WOODS, type WoodsDensity } from './attack/modifiers.ts';
export { MUNITION_NAMES, type MunitionName, type Placed } from './attack/munitions.ts';
export { PHYSICAL_ATTACKS, type PhysicalAttack } from './attack/physical.ts';
export { type AttackOutcome, resolveAttack } from './attack/resolve.ts';
export { canSpot, spotterFacts } from './attack/support.ts';
export { type TargetNumber, targetNumber } from './attack/targetNumber.ts';
export { TAUNTS, type TauntKind, tauntNumber } from './attack/taunts.ts';
export {
  type Card,
  type Family,
  tracksHeat,
  UNIT_TYPE_CODES,
  UNIT_TYPES,
  type UnitType,
} from './card/card.ts';
export { type Condition, EFFECTS, type Effect, undamaged } from './card/condition.ts';
export { type Damage, type DamageValue, parseDamage, printDamage } from './card/damage.ts';
export {
  cardTmm,
  MOVE_SUFFIXES,
  type MoveSuffix,
  type MoveValue,
  parseMove,
  printMove,
} from './card/move.ts';
export { pointsForSkill } from './card/points.ts';
export {
  CRITICAL_EFFECTS,
  CRITICAL_HITS,
  type Critical,
  type CriticalCause,
  type CriticalEffect,
  type CriticalResult,
  type CriticalRow,
  criticalHit,
  criticalHits,
  criticalRolls,
} from './damage/critical.ts';
export { applyMarks, type Marks } from './damage/marks.ts';
export {
  MOTIVE_DAMAGE,
  MOTIVE_MODIFIERS,
  type Motive,
  type MotiveResult,
  type MotiveRow,
  motiveDamage,
} from './damage/motive.ts';
export type { PaperMark } from './damage/paper.ts';
export { type Harm, resolveDamage } from './damage/resolve.ts';
export { chanceOf, type Note, type Progress, type RollDue, type RollPurpose, rollTheRest } from './dice.ts';
export type { MarkerChange } from './fire/changes.ts';
export { resolveFires } from './fire/endPhase.ts';
export type {
  BurntUnit,
  Downwind,
  Field,
  FireOutcome,
  FireRound,
  TableChange,
  UnitInFire,
} from './fire/field.ts';
export { type Fire, type Forecast, forecast, isBurning, lightFire, putOut, type Smoke } from './fire/fire.ts';
export {
  accidentRollDue,
  catchesFire,
  IGNITION_MODIFIERS,
  type Ignition,
  type IgnitionNumber,
  ignitionNumber,
  type Spread,
  type StrayShot,
  spreadNumber,
} from './fire/ignition.ts';
export { type Cloud, SMOKE, SMOKE_DENSITIES, type SmokeDensity, smokeRound } from './fire/smoke.ts';
export {
  type BuildingUse,
  clearWoods,
  damageTerrain,
  defaultFactor,
  type Piece,
  TERRAIN,
  TERRAINS,
  type Terrain,
  type TerrainRow,
} from './fire/terrain.ts';
export {
  type Blast,
  blastPutsOut,
  type Exposure,
  FIRE_PATHS,
  type FireEffect,
  type Firefighters,
  fireEffect,
  firefightingNumber,
} from './fire/units.ts';
export {
  CONDITIONS,
  type ConditionRow,
  downwindOf,
  FIELD_CONDITIONS,
  type FieldCondition,
  isDownwind,
  type Point,
  rolledWind,
  type Weather,
  WIND,
  WIND_DIRECTIONS,
  WIND_FORCES,
  type Wind,
  type WindDirection,
  type WindForce,
  type WindRow,
} from './fire/weather.ts';
export { type InitiativeToken, initiativeBonus, initiativeTokens } from './force/initiative.ts';
export type { Member } from './force/member.ts';
export { checkNetwork, type Link, linkedFriends, threatsTo } from './force/networks.ts';
export { arrangeNetwork, proposeNetworks } from './force/proposals.ts';
export {
  type Berth,
  carry,
  currentMove,
  dismountMove,
  type Load,
  type Passenger,
} from './force/transport.ts';
export type { Attachment } from './formations/attachments.ts';
export {
  checkFormation,
  checkFormations,
  completesFormation,
  type FormationCheck,
  type FormationUnit,
  type Shortfall,
} from './formations/check.ts';
export {
  FORMATION_NAMES,
  FORMATIONS,
  type Formation,
  type FormationName,
  holdersAmong,
  rerollPool,
} from './formations/table.ts';
export { ARCS, type Arc, inArc } from './movement/arcs.ts';
export {
  CLIMB_COSTS,
  type MoveTerrain,
  moveCost,
  pathCost,
  type Stretch,
  TERRAIN_COSTS,
} from './movement/cost.ts';
export { movePasses, passQuotas } from './order.ts';
export { PILOT_LIMITS, type PilotWarning, pilotWarnings } from './pilots/limits.ts';
export {
  type HeldAbilityName,
  PILOT_ABILITIES,
  PILOT_ABILITY_NAMES,
  type PilotAbilityName,
  type PilotAbilityTitle,
  parsePilotAbility,
} from './pilots/table.ts';
export {
  DEFAULT_RULES,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  presetOf,
  presetSwitches,
  type RuleSwitches,
  SWITCH_OPTIONS,
  type SwitchName,
} from './switches.ts';
export { SWITCH_TABLE, type SwitchDescription } from './switchTable.ts';
export { EFFECT_LABELS } from './unit/effects.ts';
export type { UnitChange } from './unit/endPhase.ts';
export { endPhase, type UnitEnd } from './unit/endPhase.ts';
export { type CardUnit, type Combatant, factsOf, type PaperUnit, type UnitFacts } from './unit/facts.ts';
export { HEAT_SCALE, type HeatLevel, type HeatRound } from './unit/heat.ts';
export { UNIT_MARKERS, type UnitMarker } from './unit/markers.ts';
export {
  checkJump,
  type Jump,
  MOVE_MODES,
  MOVEMENT,
  type MoveMode,
  type MoveModeRow,
  modeFor,
  moveAllowance,
  type Speeds,
} from './unit/moveModes.ts';
export { countsForMovement, type Status, statusOf, type Unit } from './unit/status.ts';
export type { Impossible, Part, Ruling, Table, Working } from './working.ts';
