import type { JSX } from 'preact';
import { mayPlay } from '../../../../game/engine/rights.ts';
import { LinkButton } from '../../../kit/buttons/Button.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { Score } from '../../../parts/score/Score.tsx';
import { Counts, HoldQuestion } from './questions.tsx';
import { SecretOrders } from './SecretOrders.tsx';
import { mySideIds, openObjectives, toHold } from './selectors.ts';

/** For the End Phase: the score, and what the table alone can add to it. Other sides' counts are folded away, so that none is entered twice. */
export function EndQuestions(): JSX.Element | null {
  const session = useSession();
  const { view, who } = session;
  if (!view.scenario?.objectives.length) return null;
  const objectives = openObjectives(view);
  const held = toHold(objectives);
  const hasEarlier = held.length > 0 && view.round > 1;
  const asked = view.sides.filter(
    ({ id }) =>
      objectives.some(({ askedIds }) => askedIds.includes(id)) &&
      maySend(who, 'countObjective', { sideId: id }),
  );
  const mine = mySideIds(session);
  const others = asked.filter(({ id }) => !mine.includes(id));
  const counts = (sides: typeof asked): JSX.Element[] =>
    sides.map((side) => <Counts key={side.id} objectives={objectives} side={side} />);
  return (
    <section class="panel stack" aria-label="Score the round">
      <div class="row">
        <div class="grow">
          <h2 class="phase-title">Score the round</h2>
          {hasEarlier && <p class="hint">As last round, unless changed.</p>}
        </div>
        {hasEarlier && mayPlay(who) && (
          <LinkButton kind="quiet" label="Correct an earlier round" href={session.path('field/score')}>
            Earlier
          </LinkButton>
        )}
      </div>
      {held.map((objective) => (
        <HoldQuestion key={objective.id} objective={objective} round={view.round} />
      ))}
      {counts(asked.filter((side) => !others.includes(side)))}
      {others.length > 0 && (
        <details>
          <summary>Count for another side</summary>
          <div class="stack">{counts(others)}</div>
        </details>
      )}
      <SecretOrders />
      <Score detail="totals" />
    </section>
  );
}
