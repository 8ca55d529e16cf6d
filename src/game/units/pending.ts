/** What becomes of this round's damage when the card under it is corrected. */

import type { Marks } from '../../rules/damage/marks.ts';
import { pipsOf } from './status.ts';
import type { Unit } from './unit.ts';

/** The pending damage of `before`, shared anew between the armor and structure that `after` has left. */
export function refitPending(before: Unit, after: Unit): Marks | undefined {
  const { pending } = before;
  if (!pending) return undefined;
  const armorLeft = pipsOf(after, 'armor').left;
  // Structure that was marked while armor remained was marked by hand, and stays where it is.
  const wentThrough = pending.armor >= pipsOf(before, 'armor').left ? pending.structure : 0;
  const armor = Math.min(armorLeft, pending.armor + wentThrough);
  const structure = Math.min(pipsOf(after, 'structure').left, pending.armor + pending.structure - armor);
  return { ...pending, armor, structure };
}

/** What the players must do by hand, since the rolls of a hit depend on whether it reached structure. */
export function refitAdvice(before: Marks | undefined, after: Marks | undefined): string | undefined {
  if (!before || !after || before.structure > 0 === after.structure > 0) return undefined;
  return after.structure > 0
    ? `${after.structure} of this round's damage now reaches structure: make any critical roll by hand`
    : "this round's damage no longer reaches structure: take off any critical hit that it caused";
}
