import type { Abilities } from '../abilities/abilities.ts';
import { abilitiesOf } from '../abilities/abilities.ts';
import type { Jammer } from '../abilities/ability.ts';
import { allSpecials, printSpecial } from '../abilities/specials.ts';
import { isSpecialCode, type SpecialCode } from '../abilities/table.ts';
import type { DamageValue } from '../card/damage.ts';
import type { SmokeDensity } from '../fire/smoke.ts';
import type { Weather } from '../fire/weather.ts';
import { PAGES } from '../pages.ts';
import { type Pilot, pilotOf } from '../pilots/pilot.ts';
import type { PilotAbilityTitle } from '../pilots/table.ts';
import type { RuleSwitches } from '../switches.ts';
import type { AirBand } from '../unit/altitude.ts';
import type { Battery } from '../unit/arcs.ts';
import { type Combatant, factsOf, hovers, type UnitFacts } from '../unit/facts.ts';
import type { MoveMode } from '../unit/moveModes.ts';
import { type Part, table } from '../working.ts';
import {
  AIR_BANDS,
  type AirMode,
  type AirRun,
  airBand,
  airModeOf,
  batteryOf,
  firing,
  flownAttack,
  type Position,
} from './air.ts';
import type { Stance, WoodsDensity } from './modifiers.ts';
import { MUNITIONS, type MunitionName } from './munitions.ts';

export const WEAPON_KINDS = ['weapon', 'indirect', 'rearWeapons'] as const;
export const PHYSICAL_KINDS = ['standard', 'melee', 'charge', 'dfa', 'antiMech'] as const;
export const ATTACK_KINDS = [...WEAPON_KINDS, ...PHYSICAL_KINDS] as const;
export type PhysicalKind = (typeof PHYSICAL_KINDS)[number];
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const RANGE_BANDS = ['short', 'medium', 'long'] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];

export const RANGES = table<Record<RangeBand, { label: string; upToInches: number; modifier: number }>>(
  'Range',
  PAGES.attacks,
  {
    short: { label: 'Short', upToInches: 6, modifier: 0 },
    medium: { label: 'Medium', upToInches: 24, modifier: 2 },
    long: { label: 'Long', upToInches: 42, modifier: 4 },
  },
);

/** Under water every range is this much shorter, except for torpedoes fired alone (p. 41). */
const UNDERWATER_RANGE_DIVISOR = 2;

/** Everything about an attack that is on the table and not on a card. Whatever is left out does not apply. */
export interface Attack extends Weather {
  /** By default, `weapon`. */
  kind?: AttackKind;
  /** The measured distance; 0 is base contact. It outweighs `range`. */
  inches?: number;
  /** By default, Short. Only one aerospace unit reaches another at Extreme. */
  range?: AirBand;
  /** Where the Control Rolls of an air-to-air engagement have put the attacker. */
  position?: Position;
  /** The weapons that a large craft fires, such as `Front` or `Left MSL`. By default, its first. */
  battery?: string;
  /** The densest woods that the target is in, or that lie between, when their depth is of no interest. */
  woods?: WoodsDensity;
  /** The depth of the woods in between. For indirect fire, as the spotter sees them. */
  woodsInches?: Partial<Record<WoodsDensity, number>>;
  /** The light woods of `woodsInches` all lie within 2" of the attacker. */
  woodsNearAttacker?: boolean;
  /** The worst smoke that the attack goes into or through, and its depth. */
  smoke?: SmokeDensity;
  smokeInches?: number;
  partialCover?: boolean;
  /** The target is hull down. */
  hullDown?: boolean;
  attackerHullDown?: boolean;
  fromRear?: boolean;
  spotterAttacked?: boolean;
  /** Left out for infantry, whose moves add nothing. */
  spotterMoved?: MoveMode;
  /** The spotter is a Forward Observer, whose own attack adds nothing. */
  spotterObserves?: boolean;
  /** The spotter is a remote sensor. */
  remoteSensor?: boolean;
  /** The range from the nearest linked friend that sees the target. */
  networkRange?: RangeBand;
  /** The same as a distance. It outweighs `networkRange`. */
  networkInches?: number;
  /** The enemy field that the attacker stands in, or that lies across its link. */
  jammedBy?: Jammer;
  /** The target is in a jamming field of its own side, which hides it from Narc. */
  targetInEcm?: boolean;
  /** The target is within 2" of a lit searchlight. */
  targetLit?: boolean;
  /** These outweigh what the units say of themselves. */
  attackerSubmerged?: boolean;
  targetSubmerged?: boolean;
  /** The cover that an infantry target has taken. */
  stance?: Stance;
  /** The special that makes this an extra attack, such as TAG. */
  extra?: SpecialCode;
  munition?: MunitionName;
  /** The special that fires the munition, or is fired alone. By default, the first on the card that can. */
  weapon?: SpecialCode;
  /** Only that special fires, for its own value. */
  alone?: boolean;
  /** How many points an inferno turns into heat. By default, all that it can. */
  heatPoints?: number;
  /** A hidden unit fires on an enemy that passes within 2". Only its Skill and Fire Control Hits count (p. 168). */
  surprise?: boolean;
  /** The target is woods or jungle. */
  atFoliage?: boolean;
  /** The range at which the attacker also fires its REAR weapons in this round. Its forward damage loses their value. */
  rearFired?: RangeBand;
  /** The attacker is spotting for another unit. */
  spotting?: boolean;
  areaEffect?: boolean;
  /** Points declared. Any beyond `maxOverheat` are ignored. */
  overheat?: number;
  /** Of a Charge or Death From Above. */
  inchesMoved?: number;
  /** Replaces the card's damage value for this range: for a paper attacker, or a special such as artillery. */
  damageValue?: DamageValue;
  /** The pilot abilities, of either unit, to whose question the table said yes. */
  using?: readonly PilotAbilityTitle[];
  /** The enemy that a Blood Stalker has named. Left out when it has none alive. */
  quarry?: 'target' | 'another';
  /** The target is the unit that intimidated the attacker. */
  atIntimidator?: boolean;
  /** For whatever the engine does not know. */
  otherModifier?: number;
  overrides?: { targetNumber?: number; damage?: number; selfDamage?: number };
}

/** Terrain, a building or an objective, with the TF or CF that it has left; null when it has none. */
export interface Feature {
  cf: number | null;
}

export type Target = Combatant | Feature;

/** An attack with both parties turned into facts. */
export interface Engagement {
  attacker: UnitFacts;
  target: UnitFacts;
  attackerAbilities: Abilities;
  targetAbilities: Abilities;
  attackerPilot: Pilot;
  targetPilot: Pilot;
  /** The attacker's specials that fire: all of them, or the one that is fired alone. */
  weapons: Abilities;
  targetIsFeature: boolean;
  /** The target is in the air, or has been in this round. */
  targetFlew: boolean;
  /** The damage being worked out is that of a near miss by FLK. */
  flakBurst?: boolean;
  /** The damage being worked out is that of a near miss by a Weapon Specialist. */
  glancing?: boolean;
  /** The attack is artillery's. Only a cannon's number goes by the range. */
  artillery?: 'gun' | 'cannon';
  attack: Attack;
  kind: AttackKind;
  physical: boolean;
  /** A standard or melee attack: a blow with a limb or a weapon, as against the whole body. */
  limbBlow: boolean;
  /** Left out when the attack has nothing to do with the air. */
  air?: AirMode;
  battery?: Battery;
  /** What a guided bomb gains. */
  guidance?: Part;
  /** Null when the target is out of reach. */
  band: AirBand | null;
  rules: RuleSwitches;
}

const FEATURE_FACTS: Combatant = { type: 'BD', size: 0, moved: 'immobile', hasArmor: false };

export function isPhysical(kind: AttackKind): kind is PhysicalKind {
  return PHYSICAL_KINDS.some((physical) => physical === kind);
}

/** A Charge or a Death from Above: its damage comes of the move, and the attacker takes some too. */
export function isCharge(kind: AttackKind): boolean {
  return kind === 'charge' || kind === 'dfa';
}

export function rangeBand(inches: number): RangeBand | null {
  return RANGE_BANDS.find((band) => inches <= RANGES.rows[band].upToInches) ?? null;
}

export function isWithin(band: AirBand | null, upTo: RangeBand): boolean {
  return band !== null && AIR_BANDS.indexOf(band) <= AIR_BANDS.indexOf(upTo);
}

function submergedIf(facts: UnitFacts, submerged = facts.submerged): UnitFacts {
  return submerged === facts.submerged ? facts : { ...facts, submerged };
}

function weaponsFired(attacker: UnitFacts, { alone, weapon }: Attack): Abilities {
  if (!alone || !weapon) return abilitiesOf(attacker.specials);
  return abilitiesOf(
    allSpecials(attacker.specials)
      .filter(({ code }) => code === weapon)
      .map(printSpecial),
  );
}

/** Fills in the special that fires: the munition's first on the card, or torpedoes at a target that nothing else reaches. */
function withWeapon(attack: Attack, attacker: UnitFacts, target: UnitFacts): Attack {
  if (attack.weapon || attack.extra) return attack;
  if (attack.munition) {
    const able: readonly string[] = MUNITIONS.rows[attack.munition].weapons;
    const weapon = allSpecials(attacker.specials)
      .map(({ code }) => code)
      .filter(isSpecialCode)
      .find((code) => able.includes(code));
    return { ...attack, weapon };
  }
  if (!target.submerged || attacker.submerged || (attack.kind ?? 'weapon') !== 'weapon') return attack;
  const torpedoes = abilitiesOf(attacker.specials).list.find(({ hooks }) =>
    hooks.traits?.includes('torpedoes'),
  );
  return torpedoes ? { ...attack, weapon: torpedoes.code, alone: true } : attack;
}

export function firesAlone({ attack }: Pick<Engagement, 'attack'>): boolean {
  return attack.alone === true && attack.weapon !== undefined;
}

export function firesTorpedoesAlone({ attack, weapons }: Pick<Engagement, 'attack' | 'weapons'>): boolean {
  return firesAlone({ attack }) && weapons.has('torpedoes');
}

function measuredBand({ inches, range = 'short' }: Attack, scale: number): RangeBand | null {
  if (inches !== undefined) return rangeBand(inches * scale);
  return range === 'extreme' ? null : range;
}

/** A `run` is a strafe or a bombing, which goes through the area attack. */
export function engage(
  attacker: Combatant,
  target: Target,
  given: Attack,
  rules: RuleSwitches,
  run?: AirRun,
): Engagement {
  const battery = batteryOf(attacker, given);
  const attackerFacts = firing(submergedIf(factsOf(attacker, rules), given.attackerSubmerged), battery);
  const targetFacts = submergedIf(
    factsOf('cf' in target ? FEATURE_FACTS : target, rules),
    given.targetSubmerged,
  );
  const air = run ?? airModeOf(attackerFacts, targetFacts);
  const attack = withWeapon(air ? flownAttack(given, air) : given, attackerFacts, targetFacts);
  const kind = attack.extra ? 'weapon' : (attack.kind ?? 'weapon');
  const weapons = weaponsFired(attackerFacts, attack);
  const scale =
    attackerFacts.submerged && !firesTorpedoesAlone({ attack, weapons }) ? UNDERWATER_RANGE_DIVISOR : 1;
  return {
    attacker: attackerFacts,
    target: targetFacts,
    attackerAbilities: abilitiesOf(attackerFacts.specials),
    targetAbilities: abilitiesOf(targetFacts.specials),
    attackerPilot: pilotOf(attackerFacts),
    targetPilot: pilotOf(targetFacts),
    weapons,
    targetIsFeature: 'cf' in target,
    targetFlew:
      targetFacts.airborne ||
      (hovers(targetFacts.motive) && !['still', 'immobile'].includes(targetFacts.moved)),
    attack,
    kind,
    physical: isPhysical(kind),
    limbBlow: kind === 'standard' || kind === 'melee',
    band: air ? airBand(air, attackerFacts, targetFacts, given, rangeBand) : measuredBand(attack, scale),
    rules,
    air,
    battery,
  };
}

/** What has already happened in this Combat Phase. */
export interface RoundSoFar {
  attackerHasAttacked?: boolean;
  /** Another Charge or Death From Above is declared on this target. */
  targetIsCharged?: boolean;
}

/** Limits that the app points out and leaves to the table. */
export function attackWarnings(kind: AttackKind, round: RoundSoFar): string[] {
  const warnings: string[] = [];
  if (round.attackerHasAttacked) warnings.push('This unit has already attacked in this round.');
  if (round.targetIsCharged && isCharge(kind)) {
    warnings.push('A unit can be the target of only one Charge or Death From Above in a round.');
  }
  return warnings;
}
