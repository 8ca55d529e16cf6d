import type { JSX } from 'preact';
import { list } from '../../../common/words.ts';
import { placeOf } from '../../../game/engine/lookup.ts';
import { isMoving } from '../../../game/engine/phases.ts';
import { steplessSides } from '../../../game/turns/queries.ts';
import { comingSteps } from '../../../game/turns/steps.ts';
import { useSession } from '../../link/context.ts';
import { Hex } from '../roster/marks.tsx';

const STEPS_SHOWN = 5;

/** The steps to come in this phase. */
export function Queue(): JSX.Element | null {
  const { view, who } = useSession();
  if (view.turns.length === 0) return null;
  const steps = comingSteps(view);
  const after = view.deploying ? 'Round 1' : view.phase === 'movement' ? 'Combat' : 'End Phase';
  const stepless = steplessSides(view).map(({ name }) => name);
  return (
    <>
      <div class="queue">
        <h2 class="eyebrow muted">Next</h2>
        <ol aria-label="Next">
          {steps.slice(0, STEPS_SHOWN).map((shares, step) => (
            <li key={`${step} ${shares[0]?.playerId}`}>
              {shares.map(({ playerId, lances }, index) => {
                const { side, player } = placeOf(view, playerId);
                return (
                  <span key={playerId} class={who.playerIds.includes(playerId) ? 'me' : undefined}>
                    {index > 0 && ' + '}
                    {!side.players.some(({ id }) => id === shares[index - 1]?.playerId) && (
                      <Hex side={side} />
                    )}
                    <bdi>{player.name}</bdi>
                    {isMoving(view) && lances > 1 && ` ×${lances}`}
                  </span>
                );
              })}
            </li>
          ))}
          <li class="muted">{steps.length > STEPS_SHOWN ? `${steps.length - STEPS_SHOWN} more` : after}</li>
        </ol>
      </div>
      {stepless.length > 0 && (
        <p class="hint">
          No step for <bdi>{list(stepless)}</bdi> in this pass: two other sides have more{' '}
          {view.settings.moveBy}s left to move.
        </p>
      )}
    </>
  );
}
