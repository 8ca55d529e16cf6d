import type { Battle } from '../battle.ts';
import type { Action } from './action.ts';
import { findSide } from './lookup.ts';
import type { Who } from './rights.ts';

/** The ids of the sides whose secrets someone is shown. Everyone with the same list gets the same bytes. */
export type Audience = readonly string[];

/** A host who also plays is shown only their own side's secrets, until they ask for all. */
export function isShown(who: Who, showAll: boolean, sideId: string): boolean {
  return who.sideIds.includes(sideId) || (who.host && (showAll || who.sideIds.length === 0));
}

/** An action's log line. Undoing a reveal makes a secret again of what was written while it stood. */
export function sentenceFor(audience: Audience, battle: Battle, action: Action): string {
  const hidden = Object.entries(action.unmasked ?? {}).some(
    ([sideId, seq]) => !findSide(battle, sideId)?.reveals.includes(seq) && !audience.includes(sideId),
  );
  return hidden ? 'A line that is hidden again' : action.text;
}
