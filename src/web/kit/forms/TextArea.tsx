import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Problem } from './fields.tsx';

interface TextAreaProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  rows?: number;
  problem?: string;
}

export function TextArea({ label, value, onInput, rows = 4, problem }: TextAreaProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class="field-label">
        {label}
      </label>
      <textarea
        id={id}
        class="input"
        dir="auto"
        rows={rows}
        value={value}
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem && `${id}-problem`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <Problem id={`${id}-problem`} text={problem} />
    </div>
  );
}
