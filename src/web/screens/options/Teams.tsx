import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { Identity } from '../../../game/roster/state.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { signed } from '../../../rules/working.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { sideStyle } from '../../kit/display/color.ts';
import { Form, StepperField } from '../../kit/forms/fields.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useFinish, useSession } from '../../link/context.ts';
import { seesSecretsOf } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { unusedColor } from '../../parts/roster/ColorPicker.tsx';
import { IdentityFields, SecretFields } from '../../parts/roster/IdentityFields.tsx';
import { SideTag } from '../../parts/roster/marks.tsx';
import { nameProblem } from '../../parts/roster/names.ts';
import { Secret } from '../../parts/roster/Secret.tsx';

interface Edit extends Partial<Identity> {
  secret?: Identity | null;
  initiativeBonus?: number;
}

/** Sends only what was touched, so that it cannot overwrite what someone else has changed meanwhile. */
function EditSide({ side, onClose }: { side: SideView; onClose: () => void }): JSX.Element {
  const session = useSession();
  const [edit, setEdit] = useState<Edit>({});
  const [checked, setChecked] = useState(false);
  const shown = { secret: null, ...side, ...edit };
  const save = (): void => {
    setChecked(true);
    if (nameProblem(shown.name) || (shown.secret && nameProblem(shown.secret.name))) return;
    if (Object.keys(edit).length > 0) void session.send({ type: 'editSide', sideId: side.id, ...edit });
    onClose();
  };
  return (
    <Sheet title={`Edit ${side.name}`} onClose={onClose}>
      <Form onSubmit={save}>
        <IdentityFields
          label={shown.secret ? 'Cover name' : 'Side name'}
          value={shown}
          checked={checked}
          onChange={(identity) => setEdit({ ...edit, ...identity })}
        />
        <StepperField
          label="Initiative bonus"
          hint="Added to every roll."
          value={shown.initiativeBonus}
          min={-LIMITS.initiativeBonus}
          max={LIMITS.initiativeBonus}
          format={signed}
          onChange={(initiativeBonus) => setEdit({ ...edit, initiativeBonus })}
        />
        {seesSecretsOf(session, side.id) && (
          <SecretFields
            value={shown.secret}
            checked={checked}
            onChange={(secret) => setEdit({ ...edit, secret })}
          />
        )}
        <Button kind="primary" submit>
          Save
        </Button>
      </Form>
    </Sheet>
  );
}

function AddSide({ onClose }: Closable): JSX.Element {
  const session = useSession();
  const finish = useFinish(onClose);
  const [identity, setIdentity] = useState<Identity>(unusedColor(session.view.sides));
  const add = (): void => {
    if (!nameProblem(identity.name)) finish({ type: 'addSide', ...identity });
  };
  return (
    <Sheet title="Add a side" onClose={onClose}>
      <Form onSubmit={add}>
        <IdentityFields label="Side name" value={identity} checked onChange={setIdentity} />
        <p class="hint">It acts last until the next Initiative. Add its players under Players.</p>
        <Button kind="primary" submit>
          Add the side
        </Button>
      </Form>
    </Sheet>
  );
}

function Team({ side }: { side: SideView }): JSX.Element {
  const session = useSession();
  const [editing, setEditing] = useState(false);
  return (
    <section class="panel sided stack" style={sideStyle(side)} aria-label={side.name}>
      <div class="row">
        <h2 class="grow">
          <SideTag side={side} />
        </h2>
        {maySend(session.who, 'editSide') && (
          <Button icon="edit" label={`Edit ${side.name}`} onClick={() => setEditing(true)}>
            Edit
          </Button>
        )}
      </div>
      <Secret side={side} />
      {side.initiativeBonus !== 0 && <p>Initiative {signed(side.initiativeBonus)}</p>}
      {editing && <EditSide side={side} onClose={() => setEditing(false)} />}
    </section>
  );
}

export function Teams(): JSX.Element {
  const { view, who } = useSession();
  const [adding, setAdding] = useState(false);
  return (
    <>
      {view.sides.map((side) => (
        <Team key={side.id} side={side} />
      ))}
      <ShowAll />
      {maySend(who, 'addSide') && view.sides.length < LIMITS.sides && (
        <Button icon="plus" onClick={() => setAdding(true)}>
          Add a side
        </Button>
      )}
      {adding && <AddSide onClose={() => setAdding(false)} />}
    </>
  );
}

/** A host who plays is spared the other sides' secrets until they ask. */
function ShowAll(): JSX.Element | null {
  const session = useSession();
  const { who, seating } = session;
  if (!who.host || who.playerIds.length === 0) return null;
  return (
    <section class="panel">
      <Toggle
        label="Show all"
        hint="As the host, see every side's secrets, not only your own."
        on={seating.you?.showAll ?? false}
        onChange={async (showAll) => orToast(await session.call('setDevice', { showAll }))}
      />
    </section>
  );
}
