import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../buttons/Button.tsx';
import { classes } from '../classes.ts';
import { TwoLines } from '../display/TwoLines.tsx';

interface TextFieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  bare?: boolean;
  value: string;
  onInput: (value: string) => void;
  /** Takes the focus when its dialog opens. */
  focus?: boolean;
  placeholder?: string;
  problem?: string;
  inputMode?: 'decimal' | 'numeric' | 'search' | 'url';
  capitalize?: 'words' | 'characters' | 'none';
  class?: string;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={classes('field', props.class)}>
      <label for={id} class={props.bare ? 'unseen' : 'field-label'}>
        {props.label}
      </label>
      <input
        id={id}
        class="input"
        dir="auto"
        autofocus={props.focus}
        autocomplete="off"
        autocapitalize={props.capitalize ?? 'words'}
        spellcheck={false}
        inputMode={props.inputMode}
        placeholder={props.placeholder}
        value={props.value}
        aria-invalid={props.problem ? true : undefined}
        aria-describedby={props.problem && `${id}-problem`}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
      <Problem id={`${id}-problem`} text={props.problem} />
    </div>
  );
}

export function Problem({ text, id }: { text: string | null | undefined; id?: string }): JSX.Element | null {
  return text ? (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

export function Form({
  onSubmit,
  children,
}: {
  onSubmit: () => unknown;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface FieldGroupProps {
  label: ComponentChildren;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** Several controls under one label. */
export function FieldGroup(props: FieldGroupProps): JSX.Element {
  return (
    <fieldset class={classes('field', props.class)} disabled={props.disabled}>
      <legend class="field-label">{props.label}</legend>
      {props.children}
    </fieldset>
  );
}

interface StepperProps {
  /** What is counted, such as "Ana's lances". */
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
  format?: (value: number) => string;
  /** The value counts taps that have not been confirmed yet. */
  unsent?: boolean;
  disabled?: boolean;
}

export function Stepper({
  label,
  value,
  min = 0,
  max,
  onChange,
  format = String,
  unsent,
  disabled,
}: StepperProps): JSX.Element {
  return (
    <fieldset class="stepper" aria-label={label} disabled={disabled}>
      <Button
        icon="minus"
        repeats
        label={`${label}: fewer`}
        disabled={value <= min}
        onClick={() => void onChange(value - 1)}
      />
      <output class={classes('figure', unsent && 'unsent')}>{format(value)}</output>
      <Button
        icon="plus"
        repeats
        label={`${label}: more`}
        disabled={value >= max}
        onClick={() => void onChange(value + 1)}
      />
    </fieldset>
  );
}

/** A stepper with its label beside it. */
export function StepperField(props: StepperProps & { hint?: string }): JSX.Element {
  return (
    <div class="row stepper-field">
      <TwoLines title={props.label} hint={props.hint} />
      <Stepper {...props} />
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  hint?: string;
  options: readonly { value: T; label: ComponentChildren }[];
  value: T | null;
  onChange: (value: T) => void;
}

/** One of a few, each a single tap away. */
export function Choice<T>({ label, hint, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <FieldGroup label={label}>
      <div class="choices">
        {options.map((option) => (
          <Button
            key={String(option.value)}
            pressed={option.value === value}
            onClick={() => void (option.value === value || onChange(option.value))}
          >
            {option.label}
          </Button>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </FieldGroup>
  );
}
