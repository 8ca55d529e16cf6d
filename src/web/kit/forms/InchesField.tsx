import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from './fields.tsx';

/** Reads `6`, `6.5`, `6,5` or `6"`. Undefined for a blank, and null for anything else. */
function parseInches(text: string): number | null | undefined {
  if (text.trim() === '') return undefined;
  const [, digits] = /^\s*(\d{1,3}[.,]?\d*|[.,]\d+)\s*["”]?\s*$/.exec(text) ?? [];
  return digits === undefined ? null : Number(digits.replace(',', '.'));
}

interface InchesFieldProps {
  label: string;
  value: number | undefined;
  onChange: (inches: number | undefined) => void;
}

/** A measured distance. While what is typed is no distance, the value is undefined and the field says so. */
export function InchesField({ label, value, onChange }: InchesFieldProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const text = (parseInches(typed) ?? undefined) === value ? typed : String(value ?? '');
  return (
    <TextField
      class="beside short"
      label={label}
      inputMode="decimal"
      placeholder="inches"
      value={text}
      problem={parseInches(text) === null ? 'Enter inches, such as 6 or 6.5.' : undefined}
      onInput={(next) => {
        setTyped(next);
        onChange(parseInches(next) ?? undefined);
      }}
    />
  );
}
