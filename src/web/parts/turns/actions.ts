import type { TurnView } from '../../../game/turns/view.ts';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { stageOf } from '../../link/mine.ts';
import type { Session } from '../../link/session.ts';

/** Asks first. Resolves to whether the answer was yes. */
export async function endGame(session: Session): Promise<boolean> {
  const yes = await confirm({
    title: 'End the game for everyone?',
    detail: 'The clocks stop, and every screen shows the report. Undo brings the game back.',
    action: 'End game',
  });
  if (yes) void session.send({ type: 'endGame' });
  return yes;
}

/** Whoever is marking moves or taking aim has plainly begun their turn, and needs no reminder. */
export function beginTurn(session: Session, turn: TurnView): void {
  if (stageOf(session, turn) === 'waiting') void session.send({ type: 'startTurn', turnId: turn.id });
}
