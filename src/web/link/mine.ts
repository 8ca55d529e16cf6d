/** What the game asks of this device, with its own taps counted before the server has confirmed them. */

import { isShown } from '../../game/engine/audience.ts';
import { allPlayers } from '../../game/engine/lookup.ts';
import type { TurnView } from '../../game/turns/view.ts';
import { hasCards } from '../../game/units/cardsOrPaper.ts';
import type { Session } from './session.ts';

/** Its seats. A host without a seat stands in for everyone who has no phone, so one device can run the game. */
export function myPlayerIds({ who, view, seating }: Session): readonly string[] {
  if (!who.host || who.playerIds.length > 0) return who.playerIds;
  return allPlayers(view)
    .map(({ id }) => id)
    .filter((id) => !seating.takenIds.includes(id));
}

export type TurnStage = 'waiting' | 'playing' | 'closing';

/** The commands that close the turn which they name. */
const CLOSERS = ['finishTurn', 'putOffTurn', 'markMoves', 'mount'] as const;

export function stageOf({ outbox }: Session, turn: TurnView): TurnStage {
  const names = ({ turnId }: { turnId?: string }): boolean => turnId === turn.id;
  if (CLOSERS.some((type) => outbox.pending(type).some(names))) return 'closing';
  return turn.started || outbox.pending('startTurn').some(names) ? 'playing' : 'waiting';
}

/** Whether the view holds that side's secrets, if it has any. */
export function seesSecretsOf({ who, seating, folded }: Session, sideId: string): boolean {
  return !folded && isShown(who, seating.you?.showAll ?? false, sideId);
}

/** This device plays for the whole table. */
export function isOnlyDevice(session: Session): boolean {
  const mine = myPlayerIds(session);
  return mine.length > 1 && allPlayers(session.view).every(({ id }) => mine.includes(id));
}

/** The game has cards, or a format or a lent catalog that waits for them. */
export function expectsCards({ view, seating }: Session): boolean {
  return hasCards(view) || Boolean(view.settings.format ?? seating.catalog);
}
