import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../buttons/Button.tsx';
import { classes } from '../classes.ts';
import { TwoLines } from '../display/TwoLines.tsx';
import { toggled } from '../lists.ts';
import { Choice, FieldGroup } from './fields.tsx';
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
    <FieldGroup class="pick-chips" label={label}>
      <div class="choices">
        {shown.map((chip) => (
          <Button key={chip.label} pressed={chip.on} onClick={() => void chip.onChange(!chip.on)}>
            {chip.label}
          </Button>
        ))}
      </div>
    </FieldGroup>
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
    onChange: (on) => onChange(toggled(list, option, on)),
  }));
}

/** Fields that are seldom needed. `note` says what is set inside, so that nothing counts unseen. */
export function Fold(props: {
  title: string;
  note?: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [open] = useState(props.startsOpen);
  return (
    <details class="panel pick-fold" open={open}>
      <summary>
        {props.title} {props.note && <span class="hint">{props.note}</span>}
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

interface ToggleProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
  disabled?: boolean;
}

export function Toggle({ label, hint, on, onChange, disabled }: ToggleProps): JSX.Element {
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={on}
      disabled={disabled}
      onClick={() => onChange(!on)}
    >
      <TwoLines title={label} hint={hint} />
      <span class="toggle-track" />
    </button>
  );
}
