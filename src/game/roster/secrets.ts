/** Which sides hide something, and from whom. */

import type { Battle } from '../battle.ts';
import type { Action } from '../engine/action.ts';
import type { Audience } from '../engine/audience.ts';
import { isShown } from '../engine/audience.ts';
import type { Timeline } from '../engine/history/timeline.ts';
import type { Who } from '../engine/rights.ts';
import { hasReserves } from '../units/unit.ts';
import type { Side } from './state.ts';

/** Whether a side has anything that others must not see. */
export function hidesSomething(side: Side): boolean {
  return (
    side.secret !== null ||
    side.gunnery !== undefined ||
    side.hand !== undefined ||
    side.players.some(hasReserves) ||
    Boolean(side.secretObjectives?.length)
  );
}

/** Whether a Redo, or an Undo of a reserve's or an objective's removal in this round, would have the side hide something again. */
export function mayHideAgain({ redo, standing, battle }: Timeline, sideId: string): boolean {
  const touchesSecret = ({ guards }: Action): boolean => guards?.includes(sideId) ?? false;
  for (let undone = redo; undone; undone = undone.below) if (undone.actions.some(touchesSecret)) return true;
  for (let node = standing; node?.action.round === battle.round; node = node.below) {
    if (touchesSecret(node.action))
      return node.action.events.some(({ type }) => type === 'unitsRemoved' || type === 'objectiveRemoved');
  }
  return false;
}

/** Whether a side's view is its own. A briefing makes it so, and yet does not guard its seats as a secret does. */
export function hasOwnView({ plan }: Battle, side: Side): boolean {
  return hidesSomething(side) || Boolean(plan?.roles[side.id]?.briefing);
}

export function audienceOf(who: Who, battle: Battle, showAll: boolean): Audience {
  return battle.sides
    .filter((side) => hasOwnView(battle, side) && isShown(who, showAll, side.id))
    .map(({ id }) => id);
}
