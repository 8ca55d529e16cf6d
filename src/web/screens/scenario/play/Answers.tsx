import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ObjectiveView } from '../../../../game/scenario/view.ts';
import { Scale } from '../../../kit/forms/picks.tsx';
import { span } from '../../../kit/lists.ts';
import { useSession } from '../../../link/context.ts';
import { Counts, HoldQuestion } from './questions.tsx';
import { toHold } from './selectors.ts';

/** Every answer that has been given to these objectives, in any round, to be corrected. */
export function Answers({ objectives }: { objectives: readonly ObjectiveView[] }): JSX.Element {
  const { view } = useSession();
  const latest = view.scenario?.answeredRound ?? 0;
  const [picked = latest, pick] = useState<number>();
  const round = Math.min(picked, latest);
  const held = round > 0 ? toHold(objectives) : [];
  return (
    <>
      {held.length > 0 && latest > 1 && (
        <Scale label="Round" values={span(1, latest)} value={round} onChange={pick} />
      )}
      {held.map((objective) => (
        <HoldQuestion key={objective.id} objective={objective} round={round} />
      ))}
      {view.sides.map((side) => (
        <Counts key={side.id} objectives={objectives} side={side} />
      ))}
    </>
  );
}
