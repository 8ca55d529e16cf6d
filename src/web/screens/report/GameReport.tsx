import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayPlay } from '../../../game/engine/rights.ts';
import { reportPath } from '../../../protocol/code.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Problem } from '../../kit/forms/fields.tsx';
import { CopyButton, LinkField } from '../../kit/forms/LinkField.tsx';
import { orToast, toast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { useOrigins } from '../../parts/invite/useOrigins.ts';
import { EditEnding, UncountedObjectives } from './corrections.tsx';
import { RoundTimes, TurnTimes } from './panels.tsx';
import { timesAsPlayed } from './played.ts';
import { Report } from './Report.tsx';
import { useReport } from './useReport.ts';

function ShareLink(): JSX.Element {
  const session = useSession();
  const { origin = location.origin } = useOrigins();
  const [key, setKey] = useState<string>();
  const share = async (): Promise<void> => setKey(orToast(await session.call('shareReport'))?.key);
  const withdraw = async (): Promise<void> => {
    if (!orToast(await session.call('unshareReport'))) return;
    setKey(undefined);
    toast('That link no longer works.');
  };
  if (!key) return <Button onClick={share}>Get a read-only link</Button>;
  const link = `${origin}${reportPath(key)}`;
  return (
    <>
      <LinkField label="Link to the report" link={link} />
      <p class="hint">It shows this report and nothing else, and does not give away the game's code.</p>
      <div class="choices">
        <CopyButton text={link}>Copy link</CopyButton>
        {session.who.host && <Button onClick={withdraw}>Withdraw the link</Button>}
      </div>
    </>
  );
}

/** The report inside a game: at any time from the options, and in place of the turn once the game is over. */
export function GameReport(): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { report, problem } = useReport(session);
  // The view of a finished game has its times, so those show even without a connection.
  const times = view.report && { times: timesAsPlayed(view.report), sides: view.sides };
  const over = view.phase === 'over';
  const playAgain = <LinkButton href={`/new?from=${session.code}`}>Play again</LinkButton>;
  return (
    <>
      {over && <UncountedObjectives />}
      {over && (!view.result || (problem && !report)) && (
        <div class="row wrap screen-only">
          <p class="grow hint ended-hint">
            {view.undo &&
              maySend(session.who, 'undo', { byId: view.undo.byId }) &&
              'Ended by mistake? Undo brings the game back.'}
          </p>
          {!view.result && <EditEnding ending={undefined} />}
          {playAgain}
        </div>
      )}
      {report ? (
        <Report
          report={report}
          actions={
            <>
              <EditEnding ending={report.ending} />
              {playAgain}
            </>
          }
        >
          {mayPlay(session.who) && !session.onDevice && <ShareLink />}
          <LinkButton icon="tv" href={session.path('tv/report')} newTab>
            Open for a TV
          </LinkButton>
        </Report>
      ) : (
        <>
          {over && view.result && <h2>{view.result.headline}</h2>}
          {problem ? <Problem text={problem} /> : <p class="hint">Loading the report…</p>}
          {problem && times && (
            <div class="report-panels">
              <RoundTimes report={times} />
              <TurnTimes report={times} />
            </div>
          )}
        </>
      )}
    </>
  );
}
