import type { Abilities } from '../abilities/abilities.ts';
import { abilitiesOf } from '../abilities/abilities.ts';
import type { DamageValue } from '../card/damage.ts';
import type { SmokeDensity } from '../fire/smoke.ts';
import type { Weather } from '../fire/weather.ts';
import { PAGES } from '../pages.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf, type UnitFacts } from '../unit/facts.ts';
import { table } from '../working.ts';
import type { WoodsDensity } from './modifiers.ts';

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

/** Everything about an attack that is on the table and not on a card. Whatever is left out does not apply. */
export interface Attack extends Weather {
  /** By default, `weapon`. */
  kind?: AttackKind;
  /** The measured distance; 0 is base contact. It outweighs `range`. */
  inches?: number;
  /** By default, Short. */
  range?: RangeBand;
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
  /** The attacker is spotting for another unit. */
  spotting?: boolean;
  areaEffect?: boolean;
  /** Points declared. Any beyond `maxOverheat` are ignored. */
  overheat?: number;
  /** Of a Charge or Death From Above. */
  inchesMoved?: number;
  /** Replaces the card's damage value for this range: for a paper attacker, or a special such as artillery. */
  damageValue?: DamageValue;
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
  targetIsFeature: boolean;
  attack: Attack;
  kind: AttackKind;
  physical: boolean;
  /** Null beyond Long. */
  band: RangeBand | null;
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

export function engage(attacker: Combatant, target: Target, attack: Attack, rules: RuleSwitches): Engagement {
  const attackerFacts = factsOf(attacker, rules);
  const targetFacts = factsOf('cf' in target ? FEATURE_FACTS : target, rules);
  const kind = attack.kind ?? 'weapon';
  return {
    attacker: attackerFacts,
    target: targetFacts,
    attackerAbilities: abilitiesOf(attackerFacts.specials),
    targetAbilities: abilitiesOf(targetFacts.specials),
    targetIsFeature: 'cf' in target,
    attack,
    kind,
    physical: isPhysical(kind),
    band: attack.inches === undefined ? (attack.range ?? 'short') : rangeBand(attack.inches),
    rules,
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
