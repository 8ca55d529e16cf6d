import type { Card } from '../card/card.ts';
import type { Effect } from '../card/condition.ts';
import { type Damage, parseDamage, printDamage } from '../card/damage.ts';
import type { RuleSwitches } from '../switches.ts';
import { wornDamage } from './effects.ts';

export interface DamageStep {
  effect: Effect;
  /** The values that it left. */
  damage: Damage;
}

/** Each hit that lowered a card's damage values, in the order received. */
export function damageSteps(card: Card, effects: readonly Effect[], rules: RuleSwitches): DamageStep[] {
  const printed = parseDamage(card.damage);
  if (!printed) return [];
  const after = (hits: number): Damage =>
    printed.map((value) => wornDamage({ card, effects: effects.slice(0, hits) }, value, rules)) as Damage;
  return effects.flatMap((effect, at) => {
    const damage = after(at + 1);
    return printDamage(damage) === printDamage(after(at)) ? [] : { effect, damage };
  });
}
