import type { ComponentChildren, JSX } from 'preact';
import { fold } from '../../../common/text.ts';
import { Button } from '../buttons/Button.tsx';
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

/** The words of a text, in lower case and without accents. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(fold)
    .filter(Boolean);
}

/** Whether each of the sought words begins one of `words`. */
export function beginsWords(sought: readonly string[], words: readonly string[]): boolean {
  return sought.every((start) => words.some((word) => word.startsWith(start)));
}
