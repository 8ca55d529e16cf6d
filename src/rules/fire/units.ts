import { abilitiesOf } from '../abilities/abilities.ts';
import type { Card } from '../card/card.ts';
import { familyOf, tracksHeat } from '../card/card.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf } from '../unit/facts.ts';
import { adjust, impossible, override, part, type Ruling, sum, type Working } from '../working.ts';

export const FIRE_PATHS = ['crossed', 'stayed'] as const;

export interface Exposure {
  /** `crossed` includes entering; `stayed` began in the fire and did not move. */
  path: (typeof FIRE_PATHS)[number];
  /** How much of a large unit's length touches fire. */
  contactInches?: number;
}

export interface FireEffect {
  heat: Working;
  damage: Working;
}

/** What being in fire during Movement costs a unit, once a round. */
export function fireEffect(
  unit: Combatant,
  { path, contactInches = 0 }: Exposure,
  rules: RuleSwitches,
): FireEffect {
  const facts = factsOf(unit, rules);
  const abilities = abilitiesOf(facts.specials);
  const spared = abilities.has('fireproof') || (path === 'stayed' && rules.fireAffects === 'moversOnly');
  if (spared) return { heat: sum(), damage: sum() };
  const heats = tracksHeat(facts.type);
  const damage = abilities.has('large')
    ? part('Length in fire', Math.max(1, Math.ceil(contactInches / 2)))
    : !heats && part('Fire', 1);
  return { heat: sum(heats && part('Fire', 1)), damage: sum(damage) };
}

/** The least damage of an area-effect attack that puts out a fire. */
export const BLAST_DAMAGE = 4;

export interface Blast {
  damage: number;
  infernoAttack?: boolean;
  infernoFire?: boolean;
}

/** Allowed when an area-effect attack puts out the fire under it. */
export function blastPutsOut({ damage, infernoAttack, infernoFire }: Blast, rules: RuleSwitches): Ruling {
  if (damage < BLAST_DAMAGE)
    return impossible('blastTooSmall', `It takes ${BLAST_DAMAGE} damage to blow a fire out.`);
  if (rules.blastException === 'infernoFire' && infernoFire) {
    return impossible('inferno', 'A blast cannot put out a fire that inferno started.');
  }
  if (rules.blastException === 'infernoBlast' && infernoAttack) {
    return impossible('inferno', 'An inferno blast cannot put out a fire.');
  }
  return { allowed: true };
}

/** Units that fight one fire instead of attacking: infantry that touch it, or FF units within 2". */
export interface Firefighters {
  kind: 'infantry' | 'ff';
  units: number;
  /** Earlier rounds that FF units have spent on this fire. */
  earlierRounds?: number;
  override?: number;
}

/** How a card fights fires, if it can. */
export function crewKindOf({ type, specials }: Card): Firefighters['kind'] | undefined {
  if (abilitiesOf(specials).has('firefighter')) return 'ff';
  return familyOf(type) === 'infantry' ? 'infantry' : undefined;
}

/** The bare 2D6 total that puts the fire out. */
export function firefightingNumber(crew: Firefighters): Working {
  const further = part('Further units', Math.min(0, 1 - crew.units));
  if (crew.kind === 'infantry') return override(sum(part('Infantry', 10), further), crew.override);
  const number = sum(part('FF', 8), further, part('Earlier rounds', -(crew.earlierRounds ?? 0)));
  return override(adjust(number, '3 easier at most', Math.max(5, number.total)), crew.override);
}

export function firefightingSucceeds(crew: Firefighters, dice: number): boolean {
  return dice >= firefightingNumber(crew).total;
}
