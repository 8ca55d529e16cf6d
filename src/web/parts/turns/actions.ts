import type { TurnView } from '../../../game/turns/view.ts';
import { stageOf } from '../../link/mine.ts';
import type { Session } from '../../link/session.ts';
import { confirmDespite, firesOwed, type Owed } from './owed.tsx';

/** Asks first, and names the `hits` and the fires that are still owed. Resolves to whether the answer was yes. */
export async function endGame(session: Session, hits: readonly Owed[] = []): Promise<boolean> {
  const yes = await confirmDespite([...hits, ...firesOwed(session)], {
    title: 'End the game for everyone?',
    detail: 'The clocks stop, and every screen shows the report. Undo brings the game back.',
    action: 'End game',
  });
  if (yes) void session.send({ type: 'endGame', settle: true });
  return yes;
}

/** Whoever is marking moves or taking aim has plainly begun their turn, and needs no reminder. */
export function beginTurn(session: Session, turn: TurnView): void {
  if (stageOf(session, turn) === 'waiting') void session.send({ type: 'startTurn', turnId: turn.id });
}
