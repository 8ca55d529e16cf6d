import type { JSX } from 'preact';
import { lanceCount, lancesOf, sideOf, unmovedOf } from '../../../game/engine/lookup.ts';
import { isMoving } from '../../../game/engine/phases.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { span } from '../../kit/lists.ts';
import { useSession } from '../../link/context.ts';
import { Hex, SideTag } from './marks.tsx';
import { Secret } from './Secret.tsx';

/** Beyond this, nobody counts pips. */
const MOST_PIPS = 24;

function SideStrength({ side }: { side: SideView }): JSX.Element {
  const { view } = useSession();
  const total = lancesOf(side);
  const moving = isMoving(view);
  const unmoved = moving ? unmovedOf(side) : 0;
  const pips = span(0, total - 1);
  return (
    <li class="stack tight" style={sideStyle(side)}>
      <div class="row">
        <p class="grow">
          <SideTag side={side} />
        </p>
        <p class="strength-count">
          {moving && total > 0 ? (
            <>
              {unmoved} of {total}
              <span class="to-move"> to {view.deploying ? 'place' : 'move'}</span>
            </>
          ) : (
            lanceCount(view, total)
          )}
        </p>
      </div>
      <div class="row">
        {total > MOST_PIPS ? (
          <div class="strength-bar grow">
            <div style={{ width: `${(100 * (total - unmoved)) / total}%` }} />
          </div>
        ) : (
          <div class="pips grow">
            {pips.map((index) => (
              <Hex key={index} side={side} hollow={index >= total - unmoved} />
            ))}
          </div>
        )}
        <Secret side={side} />
      </div>
    </li>
  );
}

/** Each side's lances, moved and unmoved, in the order of play. */
export function Strength(): JSX.Element {
  const { view } = useSession();
  return (
    <ul class="stack strength" style={{ '--sides': view.order.length }} aria-label="Sides">
      {view.order.map((sideId) => (
        <SideStrength key={sideId} side={sideOf(view, sideId)} />
      ))}
    </ul>
  );
}
