import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayPlay } from '../../game/engine/rights.ts';

import { reportPath } from '../../protocol/code.ts';
import { useOrigins } from '../invite/useOrigins.ts';
import { Button, LinkButton } from '../kit/Button.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { Problem } from '../kit/fields.tsx';
import { LinkField } from '../kit/LinkField.tsx';
import { orToast, toast } from '../kit/toast.tsx';
import { useSession } from '../session/context.ts';
import { maySend } from '../session/rights.ts';
import { RoundTimes, TurnTimes } from './panels.tsx';
import { Report } from './Report.tsx';
import { useReport } from './useReport.ts';

function ShareLink(): JSX.Element {
  const session = useSession();
  const { origin = location.origin } = useOrigins();
  const [key, setKey] = useState<string>();
  const share = async (): Promise<void> =>
    setKey(orToast(await session.call<{ key: string }>('POST', '/report/link'))?.key);
  const withdraw = async (): Promise<void> => {
    if (!orToast(await session.call('DELETE', '/report/link'))) return;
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
  const times = view.report && { times: view.report, sides: view.sides };
  return (
    <>
      {view.phase === 'over' && (
        <div class="row screen-only">
          <p class="grow hint">
            {view.undo &&
              maySend(session.who, 'undo', { byId: view.undo.byId }) &&
              'Ended by mistake? Undo brings the game back.'}
          </p>
          <LinkButton href={`/new?from=${session.code}`}>Play again</LinkButton>
        </div>
      )}
      {report ? (
        <Report report={report}>
          {mayPlay(session.who) && <ShareLink />}
          <LinkButton icon="tv" href={session.path('tv/report')} newTab>
            Open for a TV
          </LinkButton>
        </Report>
      ) : (
        <>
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
