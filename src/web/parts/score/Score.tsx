import type { JSX } from 'preact';
import type { View } from '../../../game/view.ts';
import { useSession } from '../../link/context.ts';
import { type ScoreDetail, ScoreParts } from './ScoreParts.tsx';

/** Whether there is a score that everyone can see. */
export function isScored({ field, scenario }: View): boolean {
  return (
    Object.keys(field.victoryPoints).length > 0 || (scenario?.objectives ?? []).some(({ secret }) => !secret)
  );
}

/** The score of the game on show. It draws nothing in a game that keeps none. */
export function Score({ detail }: { detail?: ScoreDetail }): JSX.Element | null {
  const { view } = useSession();
  if (!isScored(view)) return null;
  const byHand = Object.entries(view.field.victoryPoints).map(([id, total]) => [id, { total, parts: [] }]);
  return (
    <ScoreParts
      sides={view.sides}
      scores={view.scenario?.scores ?? Object.fromEntries(byHand)}
      detail={detail}
    />
  );
}
