import { type Card, familyOf } from '../card/card.ts';
import type { Effect } from '../card/condition.ts';
import { type DamageValue, MINIMAL } from '../card/damage.ts';
import { parseSpecial, printSpecial, type Special, type SpecialValue } from '../card/specials.ts';
import type { RuleSwitches } from '../switches.ts';
import { adjust, part, sum, table, type Working } from '../working.ts';

export const EFFECT_LABELS = table<Record<Effect, string>>('Lasting effects', '49–51', {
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

/** A card and the effects on it, in the order received. */
export interface Worn {
  card: Card;
  effects: readonly Effect[];
}

/** The least that a hit takes off a Move value and off TMM. */
const LEAST_LOSS = { move: 2, tmm: 1 } as const;

export function countOf(effects: readonly Effect[], effect: Effect): number {
  return effects.filter((each) => each === effect).length;
}

function isVehicleEngine(card: Card, effect: Effect): boolean {
  return effect === 'engine' && familyOf(card.type) === 'vehicle';
}

function halvesTmm(card: Card, effect: Effect): boolean {
  return effect === 'mp' || effect === 'motiveMajor' || isVehicleEngine(card, effect);
}

function slow(value: number, leastLoss: number, card: Card, effect: Effect): number {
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

export function wornDamage({ card, effects }: Worn, printed: DamageValue, rules: RuleSwitches): DamageValue {
  return effects.reduce<DamageValue>((value, effect) => {
    const points = value === MINIMAL ? 0 : value;
    if (isVehicleEngine(card, effect)) return Math.floor(points / 2);
    if (effect !== 'weapon') return value;
    return points === 1 && rules.weaponHit === 'toMinimal' ? MINIMAL : Math.max(0, points - 1);
  }, printed);
}

function wornSpecial(worn: Worn, special: Special, rules: RuleSwitches): Special {
  if (special.kind === 'plain') return special;
  if (special.kind === 'rated') {
    if (special.code !== 'JMPS') return special;
    const lost = worn.effects.filter((effect) => halvesTmm(worn.card, effect)).length;
    return { ...special, rating: Math.max(0, special.rating - lost) };
  }
  const values = special.values.map(
    (value): SpecialValue => (value === '-' ? value : wornDamage(worn, value, rules)),
  );
  if (special.kind === 'damage') return { ...special, values };
  return { ...special, values, inside: special.inside.map((each) => wornSpecial(worn, each, rules)) };
}

export function wornSpecials(worn: Worn, rules: RuleSwitches): string[] {
  return worn.card.specials.map((token) => printSpecial(wornSpecial(worn, parseSpecial(token), rules)));
}
