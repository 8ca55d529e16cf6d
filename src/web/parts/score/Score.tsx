import type { JSX } from 'preact';
import { useSession } from '../../link/context.ts';
import { type ScoreDetail, ScoreParts } from './ScoreParts.tsx';

/** The score of the game on show. It draws nothing in a game that keeps none. */
export function Score({ detail }: { detail?: ScoreDetail }): JSX.Element | null {
  const { view } = useSession();
  if (!view.scored) return null;
  const byHand = Object.entries(view.field.victoryPoints).map(([id, total]) => [id, { total, parts: [] }]);
  return (
    <ScoreParts
      sides={view.sides}
      scores={view.scenario?.scores ?? Object.fromEntries(byHand)}
      detail={detail}
    />
  );
}
