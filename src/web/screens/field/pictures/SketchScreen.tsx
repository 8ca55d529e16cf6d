import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayPlay } from '../../../../game/engine/rights.ts';
import type { Point } from '../../../../rules/fire/weather.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { Sketch } from '../../../parts/sketch/Sketch.tsx';
import { Measured, TableSize } from '../../../parts/sketch/sketchFields.tsx';

/** Each tap places the piece that is picked, and picks the next one that has no place. */
export function SketchScreen(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const { pieces, clouds } = view.field;
  const items = Object.values({ ...pieces, ...clouds });
  const [pickedId, pick] = useState(items.find(({ at }) => !at)?.id);
  const picked = items.find(({ id }) => id === pickedId);
  if (!mayPlay(who)) return <Sketch />;
  const size = session.outbox.pending('editScenario').findLast((sent) => sent.size)?.size ?? view.field.size;

  const place = (at: Point | null): void => {
    if (!picked) return;
    if ('offset' in picked) {
      // A cloud keeps the place where it landed, and the tap says where it has drifted to.
      const { x, y } = picked.offset;
      const landed = at && { x: Math.max(0, at.x - x), y: Math.max(0, at.y - y) };
      void session.send({ type: 'editCloud', cloudId: picked.id, at: landed });
    } else void session.send({ type: 'editPiece', pieceId: picked.id, at });
    const later = items.slice(items.indexOf(picked) + 1);
    if (at && !picked.at) pick(later.find((item) => !item.at)?.id);
  };
  const idle = items.length > 0 ? 'Pick a piece to place or move it.' : 'Add terrain or an objective first.';
  return (
    <>
      <p role="status">{picked ? `Tap where ${picked.label} is.` : idle}</p>
      <Sketch pickedId={pickedId} onTap={picked && place} />
      <fieldset class="choices" aria-label="What to place">
        {items.map(({ id, label, at }) => (
          <Button key={id} icon={at ? 'check' : undefined} pressed={id === pickedId} onClick={() => pick(id)}>
            <bdi>{label}</bdi>
          </Button>
        ))}
      </fieldset>
      {picked?.at && <Button onClick={() => place(null)}>Take it off the sketch</Button>}
      {picked && <Measured key={picked.id} onPlace={place} />}
      {maySend(who, 'editScenario') && (
        <TableSize size={size} onChange={(to) => session.send({ type: 'editScenario', size: to })} />
      )}
      <p class="hint">Nothing has to be placed. What is placed helps to tell what lies downwind of a fire.</p>
    </>
  );
}
