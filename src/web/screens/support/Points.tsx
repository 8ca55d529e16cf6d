import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NOT_EDITOR } from '../../../game/engine/rights.ts';
import { SUPPORT_LIMITS } from '../../../game/support/support.ts';
import { SUPPORT_POINTS } from '../../../rules/support/cards.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Form, TextField } from '../../kit/forms/fields.tsx';
import { Scale } from '../../kit/forms/picks.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { useFinishIfAccepted, useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { pointsProblem, typedPoints } from './typed.ts';

function PointsSheet({ onClose }: Closable): JSX.Element {
  const { view } = useSession();
  const finish = useFinishIfAccepted(onClose);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [checked, setChecked] = useState(false);
  const save = async (): Promise<void> => {
    setChecked(true);
    const points: Record<string, number> = {};
    for (const [sideId, text] of Object.entries(typed)) {
      const read = typedPoints(text, 0, SUPPORT_LIMITS.points);
      if (read === undefined) return;
      if (read !== (view.support.points[sideId] ?? 0)) points[sideId] = read;
    }
    if (Object.keys(points).length > 0) await finish({ type: 'setSupportPoints', points });
    else onClose();
  };
  return (
    <Sheet title="Each side's points" onClose={onClose}>
      <Form onSubmit={save}>
        <AskBeforeLeaving unsaved={Object.keys(typed).length > 0} />
        {view.sides.map(({ id, name }) => {
          const text = typed[id] ?? String(view.support.points[id] ?? 0);
          return (
            <TextField
              key={id}
              class="beside short"
              label={name}
              inputMode="decimal"
              value={text}
              problem={checked ? pointsProblem(text, 0, SUPPORT_LIMITS.points) : undefined}
              onInput={(next) => setTyped({ ...typed, [id]: next })}
            />
          );
        })}
        <Button kind="primary" submit>
          Save
        </Button>
      </Form>
    </Sheet>
  );
}

/** Giving points is what switches Battlefield Support on. */
export function Points(): JSX.Element {
  const session = useSession();
  const { view, who, outbox } = session;
  const [open, setOpen] = useState(false);
  if (!maySend(who, 'setSupportPoints')) return <Banner text={NOT_EDITOR.message} />;
  const points: Record<string, number> = Object.assign(
    {},
    view.support.points,
    ...outbox.pending('setSupportPoints').map((sent) => sent.points),
  );
  const [first = 0, ...others] = view.sides.map(({ id }) => points[id] ?? 0);
  const giveAll = (each: number): void =>
    void session.send({
      type: 'setSupportPoints',
      points: Object.fromEntries(view.sides.map(({ id }) => [id, each])),
    });
  return (
    <section class="panel stack" aria-label="Support points">
      <Scale
        label="Points for every side"
        values={[0, ...SUPPORT_POINTS]}
        format={(each) => each || 'Off'}
        value={others.every((each) => each === first) ? first : null}
        onChange={giveAll}
      />
      <Button onClick={() => setOpen(true)}>Other points, side by side</Button>
      {open && <PointsSheet onClose={() => setOpen(false)} />}
    </section>
  );
}
