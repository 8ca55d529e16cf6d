import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BattleReport } from '../../game/report/report.ts';
import { LinkButton } from '../kit/Button.tsx';
import { Notice } from '../kit/Page.tsx';
import { type Answer, callApi } from '../platform/api.ts';
import { Report } from './Report.tsx';

/** What a read-only link opens. */
export function SharedReport({ reportKey }: { reportKey: string }): JSX.Element {
  const [answer, setAnswer] = useState<Answer<BattleReport>>();
  useEffect(
    () => void callApi<BattleReport>('GET', `/reports/${encodeURIComponent(reportKey)}`).then(setAnswer),
    [reportKey],
  );
  if (!answer) return <Notice title="Loading the report…" />;
  if (!answer.ok) {
    return (
      <Notice title="The report cannot be shown">
        <p>{answer.error.message}</p>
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
