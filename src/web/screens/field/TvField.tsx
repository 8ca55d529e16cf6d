import type { JSX } from 'preact';
import { isAlight } from '../../../game/field/field.ts';
import { forecastOf } from '../../../game/field/fires.ts';
import type { View } from '../../../game/view.ts';
import { useSession } from '../../link/context.ts';
import { PieceRow } from '../../parts/field/PieceRow.tsx';
import { allPieces, changesDue } from '../../parts/field/selectors.ts';
import { weatherText } from '../../parts/field/wording.ts';
import { Score } from '../../parts/score/Score.tsx';
import { isSketched, Sketch } from '../../parts/sketch/Sketch.tsx';
import { Holders, TvBriefing } from '../scenario/play/tv.tsx';
import { TableChanges } from './endPhase/TableChanges.tsx';
import { Compass } from './pictures/Compass.tsx';
import './tv.css';

function Fires({ brief }: { brief: boolean }): JSX.Element {
  const { view } = useSession();
  return (
    <section class="row" aria-label="Fires">
      <Compass wind={view.field.wind} />
      <ul class="grow tv-fires">
        <li class="muted one-line">{weatherText(view.field)}</li>
        {allPieces(view)
          .filter(isAlight)
          .map((piece) => (
            <li key={piece.id} class="one-line">
              <b>{piece.label}</b> {brief ? 'to' : 'burns to'} round {forecastOf(view, piece)?.outRound}
            </li>
          ))}
      </ul>
    </section>
  );
}

/** Beyond this many, the changes take the whole band. */
const FEW_CHANGES = 3;
/** From this many the fires take two columns, and from half as many when no sketch needs the width. */
const MANY_FIRES = 6;

/** The lines that the score's parts and the holders take. The sides stand two abreast. */
function partLines({ scenario, sides }: View): number {
  if (!scenario) return 0;
  const parts = Object.values(scenario.scores).map(
    ({ parts }) => parts.filter(({ value }) => value !== 0).length,
  );
  const holders = Math.ceil(scenario.objectives.filter(({ terms }) => terms.kind === 'hold').length / 2);
  return 1.15 * Math.max(...parts) * Math.ceil(sides.length / 2) + 1.4 * holders;
}

/** A band under the stage. Its type shrinks as its lines grow, since nobody scrolls a TV. */
export function TvField(): JSX.Element | null {
  const { view } = useSession();
  if (view.scenario?.plan && view.phase === 'setup' && view.turns.length === 0) return <TvBriefing />;
  const { fire } = view.settings;
  const changes = fire ? changesDue(view).length : 0;
  if (changes > FEW_CHANGES) {
    return (
      <section class="panel tv-field" aria-label="The field">
        <div class="stack grow tall" style={{ '--lines': 1 + changes }}>
          <TableChanges />
        </div>
      </section>
    );
  }
  const objectives = allPieces(view).filter(({ objective }) => objective);
  const sketched = isSketched(view);
  if (!fire && !sketched && !view.scored && objectives.length === 0) return null;
  const fires = allPieces(view).filter(isAlight).length;
  const columns = changes === 0 && fires >= (sketched ? MANY_FIRES : MANY_FIRES / 2) ? 2 : 1;
  const fireLines = 1 + (changes > 0 ? 1.5 * changes : Math.max(2, Math.ceil(fires / columns)));
  const scoreLines = 1.3 * (Math.ceil(objectives.length / 2) + (view.scored ? 1 : 0)) + partLines(view);
  return (
    <section class="panel tv-field" aria-label="The field">
      {sketched && <Sketch />}
      <div
        class="stack tight grow"
        style={{ '--lines': (fire ? fireLines : 0) + scoreLines, '--columns': columns }}
      >
        {fire && (changes > 0 ? <TableChanges /> : <Fires brief={fires >= MANY_FIRES} />)}
        <Score detail="scored" />
        <Holders />
        {objectives.length > 0 && (
          <div class="tv-objectives">
            {objectives.map((piece) => (
              <PieceRow key={piece.id} piece={piece} />
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
