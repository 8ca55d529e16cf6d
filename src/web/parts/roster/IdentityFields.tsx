import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Identity } from '../../../game/roster/state.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { Icon } from '../../kit/display/Icon.tsx';
import { TextField } from '../../kit/forms/fields.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { ColorPicker } from './ColorPicker.tsx';
import { nameProblem } from './names.ts';
import './identity.css';

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
  /** Says what is wrong, once the form has been sent. */
  checked: boolean;
}

/** A side's name, with its colour a tap away. */
export function IdentityFields({
  label,
  value,
  onChange,
  checked,
}: Props<Identity> & { label: string }): JSX.Element {
  const [colouring, setColouring] = useState(false);
  const { name, color } = value;
  return (
    <>
      <div class="row identity">
        <TextField
          class="grow"
          label={label}
          value={name}
          problem={checked ? nameProblem(name) : undefined}
          onInput={(typed) => onChange({ name: typed, color })}
        />
        <button
          type="button"
          class="swatch"
          style={sideStyle(value)}
          aria-label={`${label}: colour`}
          aria-expanded={colouring}
          onClick={() => setColouring(!colouring)}
        >
          <Icon name="edit" />
        </button>
      </div>
      {colouring && (
        <ColorPicker label="Colour" value={color} onChange={(picked) => onChange({ name, color: picked })} />
      )}
    </>
  );
}

const FIRST_SECRET: Identity = { name: '', color: '#7b3fbf' };

export function SecretFields({ value, onChange, checked }: Props<Identity | null>): JSX.Element {
  return (
    <>
      <Toggle
        label="Secret identity"
        hint={value ? 'Only this side and the host see it until it is revealed.' : 'Play under a cover name.'}
        on={value !== null}
        onChange={(on) => onChange(on ? FIRST_SECRET : null)}
      />
      {value && <IdentityFields label="True name" value={value} onChange={onChange} checked={checked} />}
    </>
  );
}
