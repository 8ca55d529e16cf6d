import { parseSpecial, printSpecial, type Special, type SpecialValue } from '../abilities/specials.ts';
import { ABILITIES, isSpecialCode } from '../abilities/table.ts';
import { type Card, familyOf, isLargeCraft } from '../card/card.ts';
import type { Effect } from '../card/condition.ts';
import { type DamageValue, MINIMAL } from '../card/damage.ts';
import { cardTmm } from '../card/move.ts';
import { PAGES } from '../pages.ts';
import type { RuleSwitches } from '../switches.ts';
import { adjust, part, sum, table, type Working } from '../working.ts';

export const EFFECT_LABELS = table<Record<Effect, string>>('Lasting effects', PAGES.damage, {
  engine: 'Engine Hit',
  fireControl: 'Fire Control Hit',
  mp: 'MP Hit',
  weapon: 'Weapon Hit',
  crewStunned: 'Crew Stunned',
  motiveMinor: 'Minor motive damage',
  motiveMajor: 'Major motive damage',
  motiveImmobile: 'Immobilised',
  destroyed: 'Destroyed',
  thruster: 'Thruster Hit',
  crewHit: 'Crew Hit',
  door: 'Door Hit',
});

type PrintedValues = Pick<Card, 'type' | 'move' | 'damage' | 'specials'>;

/** The one switch that bears on what effects do. */
export type WearRules = Pick<RuleSwitches, 'weaponHit'>;

/** A card and the effects on it, in the order received. */
export interface Worn {
  card: PrintedValues;
  effects: readonly Effect[];
}

/** The least that a hit takes off a Move value and off TMM. */
const LEAST_LOSS = { move: 2, tmm: 1 } as const;

export function countOf(effects: readonly Effect[], effect: Effect): number {
  return effects.filter((each) => each === effect).length;
}

function isVehicleEngine(card: PrintedValues, effect: Effect): boolean {
  return effect === 'engine' && familyOf(card.type) === 'vehicle' && cardTmm(card) !== null;
}

function halvesTmm(card: PrintedValues, effect: Effect): boolean {
  return effect === 'mp' || effect === 'motiveMajor' || isVehicleEngine(card, effect);
}

function slow(value: number, leastLoss: number, card: PrintedValues, effect: Effect): number {
  const half = Math.floor(value / 2);
  if (isVehicleEngine(card, effect)) return half;
  if (halvesTmm(card, effect)) return Math.min(half, value - leastLoss);
  if (effect === 'motiveMinor') return value - leastLoss;
  return effect === 'motiveImmobile' ? 0 : value;
}

/** The Thrust that one hit takes. `earlier` counts the hits of its kind that came before it (pp. 184–187). */
function thrustLoss(
  card: PrintedValues,
  effect: Effect,
  earlier: number,
  printed: number,
  now: number,
): number {
  if (effect === 'thruster') return earlier === 0 ? 1 : 0;
  if (effect !== 'engine') return now - slow(now, LEAST_LOSS.move, card, effect);
  if (!isLargeCraft(card.type)) return Math.ceil(now / 2);
  return Math.max(1, Math.round(printed / (earlier === 0 ? 4 : 2)));
}

function wornThrust({ card, effects }: Worn, printed: number): Working {
  return effects.reduce(
    (thrust, effect, at) => {
      const loss = thrustLoss(card, effect, countOf(effects.slice(0, at), effect), printed, thrust.total);
      return adjust(thrust, EFFECT_LABELS.rows[effect], Math.max(0, thrust.total - loss));
    },
    sum(part('Printed', printed)),
  );
}

/** How many Engine Hits destroy such a unit. */
export function fatalEngineHits({ type }: Pick<Card, 'type'>): number {
  return isLargeCraft(type) ? 3 : 2;
}

/** A printed Move value or TMM after the lasting effects, and before heat. */
export function wornSpeed({ card, effects }: Worn, what: keyof typeof LEAST_LOSS, printed: number): Working {
  if (what === 'move' && cardTmm(card) === null) return wornThrust({ card, effects }, printed);
  return effects.reduce(
    (speed, effect) =>
      adjust(
        speed,
        EFFECT_LABELS.rows[effect],
        Math.max(0, slow(speed.total, LEAST_LOSS[what], card, effect)),
      ),
    sum(part('Printed', printed)),
  );
}

export function wornDamage({ card, effects }: Worn, printed: DamageValue, rules: WearRules): DamageValue {
  return effects.reduce<DamageValue>((value, effect) => {
    const points = value === MINIMAL ? 0 : value;
    if (isVehicleEngine(card, effect)) return Math.floor(points / 2);
    if (effect !== 'weapon') return value;
    return points === 1 && rules.weaponHit === 'toMinimal' ? MINIMAL : Math.max(0, points - 1);
  }, printed);
}

function wornSpecial(worn: Worn, special: Special, rules: WearRules): Special {
  if (special.kind === 'plain') return special;
  if (special.kind === 'rated') {
    const wornRating = isSpecialCode(special.code) && ABILITIES[special.code].hooks?.wornRating;
    const halvings = worn.effects.filter((effect) => halvesTmm(worn.card, effect)).length;
    return wornRating ? { ...special, rating: wornRating(special.rating, halvings) } : special;
  }
  const values = special.values.map(
    (value): SpecialValue => (value === '-' ? value : wornDamage(worn, value, rules)),
  );
  if (special.kind === 'damage') return { ...special, values };
  return { ...special, values, inside: special.inside.map((each) => wornSpecial(worn, each, rules)) };
}

export function wornSpecials(worn: Worn, rules: WearRules): string[] {
  return worn.card.specials.map((token) => printSpecial(wornSpecial(worn, parseSpecial(token), rules)));
}
