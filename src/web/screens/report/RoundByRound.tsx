import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { list } from '../../../common/words.ts';
import type { BattleReport } from '../../../game/report/report.ts';
import type { RoundReport } from '../../../game/report/rounds.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Figures, Panel } from './Figures.tsx';
import { lastRound, objectiveTable, sideTable } from './tables.ts';

function Round({
  report,
  of: { round, sides, lines },
}: {
  report: BattleReport;
  of: RoundReport;
}): JSX.Element {
  const lost = sides.flatMap((side) => side.lost);
  return (
    <>
      <Figures table={sideTable(report, round)} />
      <Figures table={objectiveTable(report, round)} />
      {lost.length > 0 && (
        <p>
          <b>Destroyed:</b> {list(lost)}
        </p>
      )}
      <ol class="bullets hint">
        {[...lines.entries()].map(([order, line]) => (
          <li key={order}>{line}</li>
        ))}
      </ol>
    </>
  );
}

/** One round at a time on a screen, and all of them on paper. */
export function RoundByRound({ report }: { report: BattleReport }): JSX.Element {
  const [chosen, choose] = useState(1);
  const last = lastRound(report);
  const shown = Math.min(chosen, last);
  const titleOf = (round: number): string => (round === 0 ? 'At the start' : `Round ${round}`);
  return (
    <Panel title="Round by round">
      <div class="row round-stepper screen-only">
        <Button
          icon="back"
          label="The round before"
          disabled={shown === 0}
          onClick={() => choose(shown - 1)}
        />
        <h3 class="grow" aria-live="polite">
          {titleOf(shown)}
        </h3>
        <Button
          icon="forward"
          label="The round after"
          disabled={shown === last}
          onClick={() => choose(shown + 1)}
        />
      </div>
      {report.rounds.map((each) => (
        <div key={each.round} class={each.round === shown ? 'stack' : 'stack on-paper'}>
          <h3 class="on-paper">{titleOf(each.round)}</h3>
          <Round report={report} of={each} />
        </div>
      ))}
    </Panel>
  );
}
