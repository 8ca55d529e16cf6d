import type { JSX } from 'preact';
import { count } from '../../game/words.ts';
import { LinkButton } from '../kit/Button.tsx';
import { formatDuration } from '../kit/duration.ts';
import { Mark } from '../kit/marks.tsx';
import { useSession } from '../session/context.ts';
import { RoundTimes, TurnStartTimes } from './TimeTables.tsx';

export function GameOver(): JSX.Element | null {
  const session = useSession();
  const { report } = session.view;
  if (!report) return null;
  return (
    <>
      <section class="panel row verdict">
        <Mark size={52} />
        <div>
          <h2 class="phase-title">The battle is over</h2>
          <p class="muted">
            {count(report.rounds.length, 'round')} in {formatDuration(report.totalMs)}
          </p>
        </div>
      </section>
      <div class="columns">
        <RoundTimes report={report} />
        <TurnStartTimes report={report} />
      </div>
      {!session.anonymous && <LinkButton href={`/new?from=${session.code}`}>Play again</LinkButton>}
    </>
  );
}
