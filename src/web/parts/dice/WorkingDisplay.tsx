import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Part, type Ruling, signed, type Working } from '../../../rules/working.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Icon } from '../../kit/display/Icon.tsx';
import { StepperField } from '../../kit/forms/fields.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import './working.css';

/** No number in the game comes near it. */
const MOST = 99;

/** The terms of a sum: "Skill 4, Medium range +2". */
export function Parts({ parts }: { parts: readonly Part[] }): JSX.Element {
  return (
    <ul class="working-parts">
      {parts.map(({ label, value }, index) => (
        <li key={index}>
          {label} <b>{index === 0 ? value : signed(value)}</b>
        </li>
      ))}
    </ul>
  );
}

/** A chance from 0 to 1, in whole per cent. */
function chanceText(chance: number): string {
  if (chance === 0) return 'Cannot succeed';
  return chance === 1 ? 'Certain' : `${Math.round(chance * 100)}%`;
}

export interface WorkingDisplayProps {
  /** What the number is, such as "Target number". */
  label: string;
  value: Working | Ruling<Working & { chance?: number; caveats?: readonly string[] }>;
  /** After the total, such as an inch mark. */
  unit?: string;
  /** For a number of second rank. */
  small?: boolean;
  /** With it, a tap on the total sets it by hand. Undefined goes back to the computed one. */
  onOverride?: (total: number | undefined) => void;
  /** Beside the label. By default, the chance, if the value has one. */
  children?: ComponentChildren;
}

/** A computed number with its parts and its chance, or the reason why there is none. */
export function WorkingDisplay(props: WorkingDisplayProps): JSX.Element {
  const { label, value, unit, onOverride, children } = props;
  const [editing, setEditing] = useState(false);
  const size = props.small ? 'working small' : 'working';
  if ('message' in value) {
    return (
      <section class={size} aria-label={label} aria-live="polite">
        <p class="working-total impossible">
          <Icon name="close" />
        </p>
        <p class="problem">{value.message}</p>
      </section>
    );
  }
  const total = `${String(value.total).replace('-', '−')}${unit ?? ''}`;
  const chance = 'chance' in value && value.chance !== undefined && chanceText(value.chance);
  const close = (): void => setEditing(false);
  return (
    <section class={size} aria-label={label} aria-live="polite">
      {onOverride ? (
        <button
          type="button"
          class="working-total"
          aria-label={`${label} ${total}: override`}
          onClick={() => setEditing(true)}
        >
          {total}
          <Icon name="edit" />
        </button>
      ) : (
        <p class="working-total">{total}</p>
      )}
      <div>
        <p class="working-label">
          <span class="eyebrow muted">{label}</span> <strong>{children ?? chance}</strong>
        </p>
        <Parts parts={value.parts} />
        {'caveats' in value &&
          value.caveats?.map((caveat) => (
            <p key={caveat} class="working-caveat">
              {caveat}
            </p>
          ))}
      </div>
      {editing && onOverride && (
        <Sheet title="Override" onClose={close}>
          <Parts parts={value.parts} />
          <StepperField label={label} value={value.total} max={MOST} onChange={onOverride} />
          <Button kind="primary" onClick={close}>
            Use this number
          </Button>
          <Button
            kind="quiet"
            onClick={() => {
              onOverride(undefined);
              close();
            }}
          >
            Go by the rules
          </Button>
        </Sheet>
      )}
    </section>
  );
}
