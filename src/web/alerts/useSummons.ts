import { useEffect, useMemo } from 'preact/hooks';
import type { Session } from '../session/session.ts';
import { Sounded, type Summons, summonsOf } from './summons.ts';

/** The waits that concern this screen. `onDue` hears of each one as it begins or escalates. */
export function useSummons(
  session: Session,
  concerns: (summons: Summons) => boolean,
  onDue: (due: Summons[]) => void,
): Summons[] {
  const sounded = useMemo(() => new Sounded(), []);
  // A stale view may show a turn that is long over.
  const active = session.status === 'live' && !session.paused;
  const current = active ? summonsOf(session.view, session.elapsedMs).filter(concerns) : [];
  useEffect(() => {
    const due = sounded.due(current);
    if (due.length > 0) onDue(due);
  });
  return current;
}
