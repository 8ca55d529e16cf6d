import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Form, StepperField, TextField } from '../../kit/forms/fields.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { useSession } from '../../link/context.ts';
import { lancesLabel } from '../wording.ts';
import { nameProblem } from './names.ts';

interface NewPlayerSheetProps {
  title: string;
  action: string;
  /** Resolves to whether it worked. The sheet stays, with what was typed, if not. */
  onAdd: (player: { name: string; lances: number }) => Promise<boolean>;
  onClose: () => void;
}

export function NewPlayerSheet({ title, action, onAdd, onClose }: NewPlayerSheetProps): JSX.Element {
  const { view } = useSession();
  const [name, setName] = useState('');
  const [lances, setLances] = useState(1);
  const [checked, setChecked] = useState(false);
  const [busy, setBusy] = useState(false);
  const add = async (): Promise<void> => {
    setChecked(true);
    if (busy || nameProblem(name)) return;
    setBusy(true);
    if (await onAdd({ name, lances })) onClose();
    else setBusy(false);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={add}>
        <AskBeforeLeaving unsaved={name !== '' && !busy} />
        <TextField
          label="Name"
          focus
          value={name}
          onInput={setName}
          problem={checked ? nameProblem(name) : undefined}
        />
        <StepperField
          label={lancesLabel(view)}
          value={lances}
          max={LIMITS.lancesPerPlayer}
          onChange={setLances}
        />
        <Button kind="primary" submit>
          {action}
        </Button>
      </Form>
    </Sheet>
  );
}
