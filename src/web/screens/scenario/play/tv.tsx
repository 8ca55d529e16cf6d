import type { JSX } from 'preact';
import { capitalised } from '../../../../common/words.ts';
import { findSide } from '../../../../game/engine/lookup.ts';
import { nameOf } from '../../../../game/scenario/wording.ts';
import { useSession } from '../../../link/context.ts';
import { Hex } from '../../../parts/roster/marks.tsx';
import { isBlank } from '../../../parts/sketch/Sketch.tsx';
import { TableSketch } from '../../../parts/sketch/TableSketch.tsx';
import { Objectives, Orders, Prose, TableFacts } from '../brief/Briefing.tsx';
import { briefOfGame, labelsOf } from '../brief/brief.ts';
import { endingsOf, termsText } from '../brief/wording.ts';
import { openObjectives, toHold } from './selectors.ts';
import './play.css';

/** What an objective's title and line breaks take up, in letters. */
const LETTERS_AROUND = 90;

/** The part of the briefing that is for everyone. Its type shrinks as its text grows, since nobody scrolls a TV. */
export function TvBriefing(): JSX.Element {
  const brief = briefOfGame(useSession().view);
  const { scenario, sides, drawing } = brief;
  const story = scenario.notes || scenario.summary;
  const ending = endingsOf(scenario).join(' ');
  const letters = (scenario.objectives ?? []).reduce(
    (sum, objective) => sum + LETTERS_AROUND + termsText(objective, labelsOf(brief)).length,
    (story ?? '').length + ending.length,
  );
  return (
    <section class="panel tv-briefing" style={{ '--crowding': Math.sqrt(letters) }} aria-label="Briefing">
      <div class="stack">
        <h2 dir="auto">{scenario.title}</h2>
        <Prose text={story} />
        <Objectives brief={brief} />
        <p>{ending}</p>
      </div>
      <div
        class="stack"
        style={{ '--lines': 2.5 * sides.length + (scenario.arrivals?.length ?? 0) + Number(scenario.fire) }}
      >
        {!isBlank(drawing) && <TableSketch drawing={drawing} />}
        <TableFacts brief={brief} />
        {[...sides.keys()].map((index) => (
          <Orders key={index} brief={brief} index={index} full={false} />
        ))}
      </div>
    </section>
  );
}

/** Who holds what, so that the room can see a wrong answer. */
export function Holders(): JSX.Element | null {
  const { view } = useSession();
  const held = toHold(openObjectives(view));
  if (held.length === 0) return null;
  return (
    <ul class="tv-holders" aria-label="Who holds what">
      {held.map(({ id, terms, holders }) => {
        const side = findSide(view, holders[view.scenario?.answeredRound ?? 0] ?? '');
        return (
          <li key={id}>
            <bdi class="muted">{capitalised(nameOf(terms))}:</bdi> {side && <Hex side={side} />}{' '}
            <b>{side?.name ?? 'nobody'}</b>
          </li>
        );
      })}
    </ul>
  );
}
