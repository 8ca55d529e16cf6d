/** Which sides hide something, and from whom. */

import type { Battle } from '../battle.ts';
import type { Audience } from '../engine/audience.ts';
import { isShown } from '../engine/audience.ts';
import type { Who } from '../engine/rights.ts';
import { hasReserves } from '../units/unit.ts';
import type { Side } from './state.ts';

/** Whether a side has anything that others must not see. */
export function hidesSomething(side: Side): boolean {
  return side.secret !== null || side.players.some(hasReserves);
}

export function audienceOf(who: Who, battle: Battle, showAll: boolean): Audience {
  return battle.sides
    .filter((side) => hidesSomething(side) && isShown(who, showAll, side.id))
    .map(({ id }) => id);
}
