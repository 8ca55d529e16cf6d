import type { JSX } from 'preact';
import { count, list } from '../../../common/words.ts';
import { placeOf } from '../../../game/engine/lookup.ts';
import { comingSteps } from '../../../game/turns/steps.ts';
import type { TurnView } from '../../../game/turns/view.ts';
import type { View } from '../../../game/view.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { useSession } from '../../link/context.ts';
import { TurnClock } from '../../parts/turns/Countdown.tsx';
import { nameOf, namesOf, taskOf } from '../../parts/wording.ts';
import { TurnName } from './TurnName.tsx';

const NEXT = "You're next";
/** With more turns up than this, each gets one line. */
const MOST_IN_FULL = 2;

function outlookOf(view: View, mine: readonly string[]): string {
  const steps = comingSteps(view).map((shares) => shares.map(({ playerId }) => playerId));
  const ahead = steps.findIndex((ids) => ids.some((id) => mine.includes(id)));
  if (ahead === 0) return NEXT;
  if (ahead === 1) return `Then ${namesOf(view, steps[0] ?? [])}, then you`;
  if (ahead > 1) return `${count(ahead, 'more turn')}, then you`;
  if (view.deploying) return 'You have nothing left to place';
  return view.phase === 'movement'
    ? 'You have nothing left to move'
    : 'You have nothing more to do in Combat';
}

/** Who is up, when it is not this device's turn. */
export function OthersUp({ turns }: { turns: readonly TurnView[] }): JSX.Element {
  const { view, who } = useSession();
  const sides = [...new Set(turns.map(({ playerId }) => placeOf(view, playerId).side))];
  const outlook = who.playerIds.length > 0 ? outlookOf(view, who.playerIds) : null;
  const brief = turns.length > MOST_IN_FULL;
  return (
    <section
      class="turn-card others"
      style={sides.length === 1 && sides[0] ? sideStyle(sides[0]) : undefined}
      aria-label="Up now"
    >
      <h2 class="eyebrow turn-card-band">{list(sides.map(({ name }) => name))} · up now</h2>
      <ul class={brief ? 'stack tight turn-card-body' : 'stack turn-card-body'}>
        {turns.map((turn) => (
          <li key={turn.id}>
            {!brief && <TurnName name={nameOf(view, turn.playerId)} />}
            <p class={brief ? 'row' : 'row wrap'}>
              {brief ? (
                <strong class="grow one-line turn-name brief">
                  <bdi>{nameOf(view, turn.playerId)}</bdi>
                </strong>
              ) : (
                <span class="grow muted">{taskOf(view, turn)}</span>
              )}
              <span class="muted">
                <TurnClock turn={turn} />
              </span>
            </p>
          </li>
        ))}
      </ul>
      {outlook && (
        <p class={outlook === NEXT ? 'outlook soon' : 'outlook'} role="status">
          {outlook}
        </p>
      )}
    </section>
  );
}
