import { h } from 'preact';
import type { TurnView } from '../../../game/turns/view.ts';
import { lazy } from '../../kit/layout/lazy.tsx';
import { stageOf } from '../../link/mine.ts';
import type { Session } from '../../link/session.ts';
import { confirmDespite, firesOwed, type Owed } from './owed.tsx';

const Prospect = lazy(async () => (await import('./Prospect.tsx')).Prospect, { quiet: true });

/** Asks first, and names the `hits` and the fires that are still owed. Resolves to whether the answer was yes. */
export async function endGame(session: Session, hits: readonly Owed[] = []): Promise<boolean> {
  const { result, scenario } = session.view;
  let winnerIds: string[] | undefined;
  const onName = (named: string[]): void => {
    winnerIds = named;
  };
  const yes = await confirmDespite([...hits, ...firesOwed(session)], {
    title: 'End the game for everyone?',
    detail: 'The clocks stop, and every screen shows the report. Undo brings the game back.',
    more: (result || scenario) && h(Prospect, { session, onName }),
    action: 'End game',
  });
  if (yes)
    void session.send({
      type: 'endGame',
      settle: true,
      reveal: true,
      ...(winnerIds && { winnerIds }),
    });
  return yes;
}

/** Whoever is marking moves or taking aim has plainly begun their turn, and needs no reminder. */
export function beginTurn(session: Session, turn: TurnView): void {
  if (stageOf(session, turn) === 'waiting') void session.send({ type: 'startTurn', turnId: turn.id });
}
