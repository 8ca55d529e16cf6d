import type { ComponentChildren, JSX } from 'preact';
import { Button } from './Button.tsx';
import { TextField } from './fields.tsx';

interface SearchFieldProps {
  label: string;
  placeholder: string;
  /** Takes the focus when its dialog opens. */
  focus?: boolean;
  value: string;
  onInput: (query: string) => void;
  /** Beside the box while it is empty. */
  children?: ComponentChildren;
}

export function SearchField({ children, ...field }: SearchFieldProps): JSX.Element {
  return (
    <search class="row">
      <TextField bare class="grow" inputMode="search" capitalize="none" {...field} />
      {field.value === '' ? (
        children
      ) : (
        <Button icon="close" label="Clear the search" onClick={() => field.onInput('')} />
      )}
    </search>
  );
}
