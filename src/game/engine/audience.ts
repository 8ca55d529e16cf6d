import type { Battle } from '../battle.ts';
import type { Action } from './action.ts';
import type { Who } from './rights.ts';

/** The ids of the sides whose secrets someone is shown. Everyone with the same list gets the same bytes. */
export type Audience = readonly string[];

/** A host who also plays is shown only their own side's secrets, until they ask for all. */
export function isShown(who: Who, showAll: boolean, sideId: string): boolean {
  return who.sideIds.includes(sideId) || (who.host && (showAll || who.sideIds.length === 0));
}

function mentions(text: string, name: string): boolean {
  return text
    .split(name)
    .slice(1)
    .some((rest) => !/^[\p{L}\p{N}]/u.test(rest));
}

/**
 * Whether a line may hold a name that a side gave up during set-up for its cover. An undo or a redo quotes older lines.
 * A side with only reserves or secret objectives is treated alike, or the log would tell which of them it hides.
 */
function givesAwayCover({ sides, removedSides }: Battle, { round, undoable, text }: Action): boolean {
  if (round > 0 && undoable) return false;
  return [...sides, ...removedSides].some(
    ({ secret, hand, secretObjectives, players, earlierNames }) =>
      (secret ||
        hand ||
        secretObjectives?.length ||
        players.some(({ force }) => force.some(({ reserve }) => reserve))) &&
      earlierNames.some((name) => mentions(text, name) && !sides.some((side) => side.name === name)),
  );
}

/** An action's log line. Undoing a reveal makes a secret again of what was written while it stood. */
export function sentenceFor(audience: Audience, battle: Battle, action: Action): string {
  const stands = (sideId: string, seq: number): boolean =>
    [...battle.sides, ...battle.removedSides].some(
      ({ id, reveals }) => id === sideId && reveals.includes(seq),
    );
  const hidden = Object.entries(action.unmasked ?? {}).some(
    ([sideId, seq]) => !stands(sideId, seq) && !audience.includes(sideId),
  );
  if (hidden) return 'A line that is hidden again';
  return givesAwayCover(battle, action) ? 'The set-up was changed' : action.text;
}
