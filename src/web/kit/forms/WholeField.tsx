import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from './fields.tsx';

interface WholeFieldProps {
  label: string;
  /** Undefined for a blank that is allowed, and NaN while what is typed will not do. */
  value: number | undefined;
  min: number;
  max: number;
  optional?: boolean;
  onChange: (value: number | undefined) => void;
}

/** A whole number that may be too large to reach with a stepper. */
export function WholeField({ label, value, min, max, optional, onChange }: WholeFieldProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const read = (text: string): number | undefined => {
    if (optional && text.trim() === '') return undefined;
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    return number >= min && number <= max ? number : Number.NaN;
  };
  const isWrong = Number.isNaN(value);
  return (
    <TextField
      class="beside short"
      label={label}
      inputMode="numeric"
      value={isWrong || read(typed) === value ? typed : String(value ?? '')}
      problem={isWrong ? `Enter a whole number from ${min} to ${max}.` : undefined}
      onInput={(text) => {
        setTyped(text);
        onChange(read(text));
      }}
    />
  );
}
