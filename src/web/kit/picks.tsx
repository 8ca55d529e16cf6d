import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, classes } from './Button.tsx';
import { Choice, TextField } from './fields.tsx';
import './picks.css';

interface ScaleProps<T> {
  label: string;
  values: readonly T[];
  value: T | null;
  onChange: (value: T) => void;
  format?: (value: T) => ComponentChildren;
}

/** One of a run of short values, in a tight row of keys. Those of numbers are of equal width. */
export function Scale<T>({ values, format = String, ...choice }: ScaleProps<T>): JSX.Element {
  return (
    <div class={classes('scale', typeof values[0] === 'number' && 'even')}>
      <Choice options={values.map((value) => ({ value, label: format(value) }))} {...choice} />
    </div>
  );
}

/** The whole numbers from `first` to `last`. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export interface Chip {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

/** Any of a few, each switched by a tap. Those that do not apply may be given as `false`. */
export function Chips({
  label,
  chips,
}: {
  label: string;
  chips: readonly (Chip | false)[];
}): JSX.Element | null {
  const shown = chips.filter((chip) => chip !== false);
  if (shown.length === 0) return null;
  return (
    <fieldset class="field pick-chips">
      <legend class="field-label">{label}</legend>
      <div class="choices">
        {shown.map((chip) => (
          <Button key={chip.label} pressed={chip.on} onClick={() => void chip.onChange(!chip.on)}>
            {chip.label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** A chip for each of `options`, on while it is in `list`. */
export function listChips<T>(
  options: readonly T[],
  list: readonly T[],
  onChange: (list: T[]) => void,
  labelOf: (option: T) => string = String,
): Chip[] {
  return options.map((option) => ({
    label: labelOf(option),
    on: list.includes(option),
    onChange: (on) => onChange(on ? [...list, option] : list.filter((each) => each !== option)),
  }));
}

/** Fields that are seldom needed. `note` says what is set inside, so that nothing counts unseen. */
export function Fold(props: { title: string; note?: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="panel pick-fold">
      <summary>
        {props.title} {props.note && <span class="hint">{props.note}</span>}
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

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
      class="inches-field"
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
