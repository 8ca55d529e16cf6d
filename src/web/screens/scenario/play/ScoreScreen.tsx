import type { JSX } from 'preact';
import { mayPlay } from '../../../../game/engine/rights.ts';
import { useSession } from '../../../link/context.ts';
import { Score } from '../../../parts/score/Score.tsx';
import { Answers } from './Answers.tsx';
import { SecretOrders } from './SecretOrders.tsx';
import { openObjectives } from './selectors.ts';
import './play.css';

/** The score with all its parts, and the answers that it rests on. */
export function ScoreScreen(): JSX.Element {
  const { view, who } = useSession();
  return (
    <div class="columns">
      <section class="panel stack" aria-label="The score">
        <Score />
        <SecretOrders />
        <p class="hint">
          Pieces and cards score by themselves, so correct a mistake on the piece or the card.
        </p>
      </section>
      {mayPlay(who) && view.round > 0 && (
        <section class="panel stack score-answers" aria-label="What the table has answered">
          <Answers objectives={openObjectives(view)} />
        </section>
      )}
    </div>
  );
}
