import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import type { BattleReport } from '../../../game/report/report.ts';
import type { Session } from '../../link/session.ts';
import { asPlayed } from './played.ts';

/** A report that is left open follows the game, but not tap by tap until that is over. */
const REFRESH_MS = 4000;

export function useReport(session: Session): { report: BattleReport | null; problem: string | null } {
  const [loaded, setLoaded] = useState<{ report: BattleReport; seq: number } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [failures, setFailures] = useState(0);
  const isCurrent = loaded?.seq === session.view.seq;
  useEffect(() => {
    if (isCurrent) return undefined;
    const load = async (): Promise<void> => {
      const { seq } = session.view;
      const answer = await session.call('readReport');
      setProblem(answer instanceof Refusal ? answer.message : null);
      if (!(answer instanceof Refusal)) setLoaded({ report: asPlayed(answer), seq });
      else setFailures(failures + 1);
    };
    const isDue = !problem && (!loaded || session.view.phase === 'over');
    const timer = setTimeout(load, isDue ? 0 : REFRESH_MS);
    return () => clearTimeout(timer);
  }, [session, isCurrent, loaded, failures]);
  return { report: loaded?.report ?? null, problem };
}
