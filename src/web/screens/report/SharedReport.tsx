import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import type { BattleReport } from '../../../game/report/report.ts';
import { RETRYABLE_CODES } from '../../../protocol/messages.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { Notice } from '../../kit/layout/Page.tsx';
import { callServer, UNREACHABLE } from '../../link/http.ts';
import { useTitle } from '../../platform/title.ts';
import { asPlayed } from './played.ts';
import { Report } from './Report.tsx';

const RETRY_EVERY_MS = 4000;

/** What a read-only link opens. */
export function SharedReport({ reportKey }: { reportKey: string }): JSX.Element {
  const [answer, setAnswer] = useState<BattleReport | Refusal>();
  const mayPass =
    answer === UNREACHABLE || (answer instanceof Refusal && RETRYABLE_CODES.includes(answer.code));
  const report = answer instanceof Refusal ? undefined : answer;
  useEffect(() => {
    const load = (): void => void callServer('readSharedReport', reportKey).then(setAnswer);
    const timer = mayPass ? setInterval(load, RETRY_EVERY_MS) : undefined;
    if (!report) load();
    return () => clearInterval(timer);
  }, [reportKey, mayPass]);
  useTitle('game', report?.name);
  if (!answer) return <Notice title="Loading the report…" />;
  if (answer instanceof Refusal) {
    return (
      <Notice title="The report cannot be shown">
        <p>
          {answer === UNREACHABLE ? 'The server does not answer.' : answer.message}
          {mayPass && ' Still trying…'}
        </p>
        <LinkButton href="/">Home</LinkButton>
      </Notice>
    );
  }
  return (
    <main class="page stack">
      <h1 class="screen-only" dir="auto">
        {answer.name}
      </h1>
      <Report report={asPlayed(answer)} />
    </main>
  );
}
