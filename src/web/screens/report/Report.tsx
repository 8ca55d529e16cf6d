import type { ComponentChildren, JSX } from 'preact';
import type { BattleReport } from '../../../game/report/report.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Mark } from '../../kit/display/Icon.tsx';
import { CopyButton } from '../../kit/forms/LinkField.tsx';
import { saveFile } from '../../platform/share.ts';
import { outcomeOf, summaryOf, toCsv, toMarkdown } from './exports.ts';
import { panelsOf } from './panels.tsx';
import { RoundByRound } from './RoundByRound.tsx';

function Headline({ report }: { report: BattleReport }): JSX.Element {
  return (
    <section class="panel row report-headline">
      <Mark size={52} />
      <div>
        <p class="eyebrow muted on-paper">{report.name}</p>
        <h2>{outcomeOf(report) ?? (report.phase === 'over' ? 'The battle is over' : 'The battle so far')}</h2>
        <p class="muted">{summaryOf(report)}</p>
      </div>
    </section>
  );
}

/** The whole report, in a game or from a shared link. `children` are further ways to share it. */
export function Report({
  report,
  children,
}: {
  report: BattleReport;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="stack report">
      <Headline report={report} />
      <div class="report-panels">
        {panelsOf(report)}
        <RoundByRound report={report} />
      </div>
      <section class="panel stack screen-only" aria-label="Share">
        <h2>Share</h2>
        <div class="choices">
          <CopyButton text={toMarkdown(report)}>Copy for chat</CopyButton>
          <Button icon="download" onClick={() => saveFile('battle-report.csv', toCsv(report), 'text/csv')}>
            CSV
          </Button>
          <Button onClick={() => print()}>Print</Button>
        </div>
        {children}
      </section>
    </div>
  );
}
