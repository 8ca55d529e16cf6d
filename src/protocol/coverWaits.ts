/** Whom an air card is waiting for. It goes by who has been asked, which everyone knows, and never by a hand. */
import { sideOf } from '../game/engine/lookup.ts';
import { playedCards } from '../game/support/support.ts';
import type { View } from '../game/view.ts';
import { alertTag } from './alerts.ts';
import type { Wait } from './waits.ts';

/** A card that is left unrolled holds nobody up until the next Combat Phase. */
export function coverWaitsOf(view: View): Wait[] {
  if (view.phase !== 'combat') return [];
  return playedCards(view).flatMap(({ id: playedId, askedIds, askedAtMs = 0 }) =>
    askedIds
      .flatMap((sideId) => sideOf(view, sideId).players)
      .map(({ id: playerId }) => ({
        key: `${playerId} ${playedId}`,
        playerId,
        calledAtMs: Math.max(askedAtMs, view.phaseCalledAtMs),
        reminderMinutes: view.reminderMinutes.slice(0, 1),
        turn: null,
        playedId,
      })),
  );
}

/** It is apart from the player's own tag, so that the question does not replace the call to a turn. */
export function coverTag(code: string, playerId: string): string {
  return alertTag(code, `${playerId} cover`);
}
