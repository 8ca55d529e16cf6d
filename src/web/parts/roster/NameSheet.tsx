import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { oneLine } from '../../../common/text.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Form, TextField } from '../../kit/forms/fields.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { nameProblem } from './names.ts';

interface NameSheetProps {
  title: string;
  name: string;
  /** A blank is an answer too. */
  optional?: boolean;
  /** The sheet stays open, with what was typed, if it answers false. */
  onSave: (name: string) => unknown;
  onClose: () => void;
}

export function NameSheet({ title, name, optional, onSave, onClose }: NameSheetProps): JSX.Element {
  const [first] = useState(name);
  const [typed, setTyped] = useState(name);
  const [problem, setProblem] = useState<string>();
  const save = async (): Promise<void> => {
    const text = oneLine(typed);
    const found = optional && text === '' ? undefined : nameProblem(text);
    setProblem(found);
    if (!found && (await onSave(text)) !== false) onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={save}>
        <AskBeforeLeaving unsaved={typed !== first} />
        <TextField label="Name" focus value={typed} problem={problem} onInput={setTyped} />
        <Button kind="primary" submit>
          Save
        </Button>
      </Form>
    </Sheet>
  );
}
