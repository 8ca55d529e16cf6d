import { confirm } from '../kit/confirm.tsx';
import type { Session } from '../session/session.ts';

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
