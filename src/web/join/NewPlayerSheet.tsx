import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../game/engine/limits.ts';
import { Button } from '../kit/Button.tsx';
import { Form, StepperField, TextField } from '../kit/fields.tsx';
import { nameProblem } from '../kit/names.ts';
import { Sheet } from '../kit/Sheet.tsx';
import { useSession } from '../session/context.ts';
import { piecesLabel } from '../turn/wording.ts';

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
        <TextField
          label="Name"
          focus
          value={name}
          onInput={setName}
          problem={checked ? nameProblem(name) : undefined}
        />
        <StepperField
          label={piecesLabel(view)}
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
