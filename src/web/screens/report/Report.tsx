import type { ComponentChildren, JSX } from 'preact';
import type { BattleReport } from '../../../game/report/report.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Mark } from '../../kit/display/Icon.tsx';
import { CopyButton } from '../../kit/forms/LinkField.tsx';
import { saveFile } from '../../platform/share.ts';
import { Ending } from './Ending.tsx';
import { summaryOf, toCsv, toMarkdown } from './exports.ts';
import { outcomeOf } from './outcome.ts';
import { PictureButton } from './PictureButton.tsx';
import { panelsOf } from './panels.tsx';
import { RoundByRound } from './RoundByRound.tsx';

function Headline({ report }: { report: BattleReport }): JSX.Element {
  return (
    <section class="panel row report-headline">
      <Mark size={52} />
      <div>
        <p class="eyebrow muted on-paper">{report.name}</p>
        <h2>{report.phase === 'over' ? 'The battle is over' : 'The battle so far'}</h2>
        <p class="muted">{summaryOf(report)}</p>
      </div>
    </section>
  );
}

/** The whole report, in a game or from a shared link. `children` are further ways to share it, and `actions` go under its result. */
export function Report({
  report,
  actions,
  children,
}: {
  report: BattleReport;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  const outcome = outcomeOf(report);
  return (
    <div class="stack report">
      {outcome ? (
        <Ending outcome={outcome}>
          <p class="hint">
            <b class="on-paper">{report.name}. </b>
            {summaryOf(report)}
          </p>
          <div class="choices screen-only">
            <PictureButton outcome={outcome} name={report.name} />
            {actions}
          </div>
        </Ending>
      ) : (
        <Headline report={report} />
      )}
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
