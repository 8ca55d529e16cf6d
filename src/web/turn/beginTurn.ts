import type { TurnView } from '../../game/turns/view.ts';
import { stageOf } from '../session/mine.ts';
import type { Session } from '../session/session.ts';

/** Whoever is marking moves or taking aim has plainly begun their turn, and needs no reminder. */
export function beginTurn(session: Session, turn: TurnView): void {
  if (stageOf(session, turn) === 'waiting') void session.send({ type: 'startTurn', turnId: turn.id });
}
