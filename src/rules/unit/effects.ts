import { parseSpecial, printSpecial, type Special, type SpecialValue } from '../abilities/specials.ts';
import { ABILITIES, isSpecialCode } from '../abilities/table.ts';
import { type Card, familyOf } from '../card/card.ts';
import type { Effect } from '../card/condition.ts';
import { type DamageValue, MINIMAL } from '../card/damage.ts';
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
  return effect === 'engine' && familyOf(card.type) === 'vehicle';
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

/** A printed Move value or TMM after the lasting effects, and before heat. */
export function wornSpeed({ card, effects }: Worn, what: keyof typeof LEAST_LOSS, printed: number): Working {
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
