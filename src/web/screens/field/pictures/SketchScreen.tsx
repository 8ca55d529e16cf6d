import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { mayPlay } from '../../../../game/engine/rights.ts';
import type { Point } from '../../../../rules/fire/weather.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Form, StepperField } from '../../../kit/forms/fields.tsx';
import { InchesField } from '../../../kit/forms/InchesField.tsx';
import { Fold } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { Sketch } from '../../../parts/sketch/Sketch.tsx';

const SIZE_STEP = 6;
const LEAST_STEPS = 2;

function TableSize(): JSX.Element {
  const session = useSession();
  const size =
    session.outbox.pending('editScenario').findLast((sent) => sent.size)?.size ?? session.view.field.size;
  const edge = (key: keyof typeof size, label: string): JSX.Element => (
    <StepperField
      label={label}
      value={Math.round(size[key] / SIZE_STEP)}
      min={LEAST_STEPS}
      max={Math.floor(LIMITS.inches / SIZE_STEP)}
      format={() => `${size[key]}"`}
      onChange={(steps) =>
        session.send({ type: 'editScenario', size: { ...size, [key]: steps * SIZE_STEP } })
      }
    />
  );
  return (
    <Fold title="Size of the table" note={`${size.width}" by ${size.depth}"`}>
      {edge('width', 'West to east')}
      {edge('depth', 'South to north')}
    </Fold>
  );
}

function Measured({ onPlace }: { onPlace: (at: Point) => void }): JSX.Element {
  const [x, setX] = useState<number>();
  const [y, setY] = useState<number>();
  const at = x !== undefined && y !== undefined && { x, y };
  return (
    <Fold title="Place it by measure">
      <Form onSubmit={() => at && onPlace(at)}>
        <InchesField label="From the west edge" value={x} onChange={setX} />
        <InchesField label="From the south edge" value={y} onChange={setY} />
        <Button submit disabled={!at}>
          Place it
        </Button>
      </Form>
    </Fold>
  );
}

/** Each tap places the piece that is picked, and picks the next one that has no place. */
export function SketchScreen(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const { pieces, clouds } = view.field;
  const items = Object.values({ ...pieces, ...clouds });
  const [pickedId, pick] = useState(items.find(({ at }) => !at)?.id);
  const picked = items.find(({ id }) => id === pickedId);
  if (!mayPlay(who)) return <Sketch />;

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
      {maySend(who, 'editScenario') && <TableSize />}
      <p class="hint">Nothing has to be placed. What is placed helps to tell what lies downwind of a fire.</p>
    </>
  );
}
