import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { Identity } from '../../../game/roster/state.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { signed } from '../../../rules/working.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { sideStyle } from '../../kit/display/color.ts';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Form, StepperField } from '../../kit/forms/fields.tsx';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { useFinishIfAccepted, useSession } from '../../link/context.ts';
import { seesSecretsOf } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { unusedColor } from '../../parts/roster/ColorPicker.tsx';
import { IdentityFields, SecretFields } from '../../parts/roster/IdentityFields.tsx';
import { SideTag } from '../../parts/roster/marks.tsx';
import { nameProblem } from '../../parts/roster/names.ts';
import { Secret } from '../../parts/roster/Secret.tsx';
import { ShowAll } from '../../parts/roster/ShowAll.tsx';

interface Edit extends Partial<Identity> {
  secret?: Identity | null;
  initiativeBonus?: number;
}

/** Sends only what was touched, so that it cannot overwrite what someone else has changed meanwhile. */
function EditSide({ side, onClose }: { side: SideView; onClose: () => void }): JSX.Element {
  const session = useSession();
  const finish = useFinishIfAccepted(onClose);
  const [edit, setEdit] = useState<Edit>({});
  const [checked, setChecked] = useState(false);
  const shown = { secret: null, ...side, ...edit };
  const seenByTable = session.view.round > 0 && !side.secret && shown.secret;
  const save = (): void => {
    setChecked(true);
    if (nameProblem(shown.name) || (shown.secret && nameProblem(shown.secret.name))) return;
    if (Object.keys(edit).length > 0) void finish({ type: 'editSide', sideId: side.id, ...edit });
    else onClose();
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
        {session.who.host && !seesSecretsOf(session, side.id) && (
          <p class="hint">
            To give it a secret identity, or to change one, turn on Show all under the teams.
          </p>
        )}
        {seenByTable && (
          <p class="hint">
            The table has seen the name <bdi>{side.name}</bdi>. It stays in the log, and every screen
            announces a new one.
          </p>
        )}
        <AskBeforeLeaving unsaved={Object.keys(edit).length > 0} />
        <Button kind="primary" submit>
          Save
        </Button>
      </Form>
    </Sheet>
  );
}

function AddSide({ onClose }: Closable): JSX.Element {
  const session = useSession();
  const finish = useFinishIfAccepted(onClose);
  const [offered] = useState<Identity>(unusedColor(session.view.sides));
  const [identity, setIdentity] = useState(offered);
  const add = (): void => {
    if (!nameProblem(identity.name)) void finish({ type: 'addSide', ...identity });
  };
  return (
    <Sheet title="Add a side" onClose={onClose}>
      <Form onSubmit={add}>
        <IdentityFields label="Side name" value={identity} checked onChange={setIdentity} />
        <p class="hint">It acts last until the next Initiative. Add its players under Players.</p>
        <AskBeforeLeaving unsaved={identity !== offered} />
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
  const removable =
    side.players.length === 0 &&
    session.view.sides.length > LIMITS.minSides &&
    maySend(session.who, 'removeSide');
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
      {removable && (
        <Button
          kind="quiet"
          icon="close"
          onClick={() => void session.send({ type: 'removeSide', sideId: side.id })}
        >
          Remove this empty side
        </Button>
      )}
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
