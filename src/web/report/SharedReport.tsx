import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BattleReport } from '../../game/report/report.ts';
import { LinkButton } from '../kit/Button.tsx';
import { Notice } from '../kit/Page.tsx';
import { type Answer, callApi } from '../platform/api.ts';
import { useTitle } from '../platform/title.ts';
import { Report } from './Report.tsx';

const RETRY_EVERY_MS = 4000;

/** What a read-only link opens. */
export function SharedReport({ reportKey }: { reportKey: string }): JSX.Element {
  const [answer, setAnswer] = useState<Answer<BattleReport>>();
  const unreachable = answer?.ok === false && answer.error.code === 'unreachable';
  useEffect(() => {
    const load = (): void =>
      void callApi<BattleReport>('GET', `/reports/${encodeURIComponent(reportKey)}`).then(setAnswer);
    const timer = unreachable ? setInterval(load, RETRY_EVERY_MS) : undefined;
    if (!answer?.ok) load();
    return () => clearInterval(timer);
  }, [reportKey, unreachable]);
  useTitle('game', answer?.ok ? answer.value.name : undefined);
  if (!answer) return <Notice title="Loading the report…" />;
  if (!answer.ok) {
    return (
      <Notice title="The report cannot be shown">
        <p>{unreachable ? 'The server does not answer. Still trying…' : answer.error.message}</p>
        <LinkButton href="/">Home</LinkButton>
      </Notice>
    );
  }
  return (
    <main class="page stack">
      <h1 class="screen-only" dir="auto">
        {answer.value.name}
      </h1>
      <Report report={answer.value} />
    </main>
  );
}
