import type { JSX } from 'preact';
import { lancesOf, sideOf, unmovedOf } from '../../game/lookup.ts';
import type { SideView } from '../../game/view.ts';
import { pieces } from '../../game/words.ts';
import { sideStyle } from '../kit/color.ts';
import { Icon } from '../kit/Icon.tsx';
import { span } from '../kit/lists.ts';
import { Hex, SideTag } from '../kit/marks.tsx';
import { useSession } from '../session/context.ts';

/** Beyond this, nobody counts pips. */
const MOST_PIPS = 24;

function SideStrength({ side }: { side: SideView }): JSX.Element {
  const { view } = useSession();
  const total = lancesOf(side);
  const moving = view.phase === 'movement';
  const unmoved = moving ? unmovedOf(side) : 0;
  const pips = span(0, total - 1);
  return (
    <li class="stack tight" style={sideStyle(side)}>
      <div class="row">
        <p class="grow">
          <SideTag side={side} />
        </p>
        <p class="strength-count">
          {moving && total > 0 ? `${unmoved} of ${total} to move` : pieces(view, total)}
        </p>
      </div>
      {side.secret && (
        <p class="row hint">
          <Icon name="secret" /> Secretly <SideTag side={side.secret} />
        </p>
      )}
      {total > MOST_PIPS ? (
        <div class="strength-bar">
          <div style={{ width: `${(100 * (total - unmoved)) / total}%` }} />
        </div>
      ) : (
        <div class="pips">
          {pips.map((index) => (
            <Hex key={index} side={side} hollow={index >= total - unmoved} />
          ))}
        </div>
      )}
    </li>
  );
}

/** Each side's lances, moved and unmoved, in the order of play. */
export function Strength(): JSX.Element {
  const { view } = useSession();
  return (
    <ul class="stack strength" aria-label="Sides">
      {view.order.map((sideId) => (
        <SideStrength key={sideId} side={sideOf(view, sideId)} />
      ))}
    </ul>
  );
}
