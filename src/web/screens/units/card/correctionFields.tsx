import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { abilitiesOf } from '../../../../rules/abilities/abilities.ts';
import type { SpecialCode } from '../../../../rules/abilities/table.ts';
import type { SpentFields } from '../../../../rules/abilities/uses.ts';
import { usesLeft, usesSpent, withSpent } from '../../../../rules/abilities/uses.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { EFFECTS, type Effect } from '../../../../rules/card/condition.ts';
import { CARD_LIMITS } from '../../../../rules/card/ranges.ts';
import { EFFECT_LABELS } from '../../../../rules/unit/effects.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { FieldGroup, StepperField, TextField } from '../../../kit/forms/fields.tsx';
import type { FieldsProps } from '../../../kit/forms/patch.ts';
import { Toggle } from '../../../kit/forms/picks.tsx';

/** A value that can be larger than this is typed, since tapping up to it would take too long. */
const MOST_STEPS = 30;

interface PointsFieldProps {
  label: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}

function TypedPoints({ label, value, max, onChange }: PointsFieldProps): JSX.Element {
  const [typed, setTyped] = useState(String(value));
  const fits = (text: string): boolean => /^\d+$/.test(text.trim()) && Number(text) <= max;
  return (
    <TextField
      label={`${label}, of ${max}`}
      inputMode="numeric"
      value={typed}
      problem={fits(typed) ? undefined : `Enter a whole number from 0 to ${max}.`}
      onInput={(text) => {
        setTyped(text);
        if (fits(text)) onChange(Number(text));
      }}
    />
  );
}

export function PointsField(props: PointsFieldProps): JSX.Element {
  return props.max > MOST_STEPS ? (
    <TypedPoints {...props} />
  ) : (
    <StepperField {...props} hint={`of ${props.max}`} />
  );
}

interface HitsFieldProps {
  effects: readonly Effect[];
  onChange: (effects: Effect[]) => void;
}

/** Hits are kept in the order received, which changes what they do (p. 51). */
export function HitsField({ effects, onChange }: HitsFieldProps): JSX.Element {
  const add = (select: HTMLSelectElement): void => {
    onChange([...effects, ...EFFECTS.filter((effect) => effect === select.value)]);
    select.value = '';
  };
  return (
    <FieldGroup label="Hits, in the order received">
      <div class="row wrap">
        {effects.map((effect, at) => (
          <Button
            key={at}
            icon="close"
            label={`Take away ${EFFECT_LABELS.rows[effect]}`}
            onClick={() => onChange(effects.toSpliced(at, 1))}
          >
            {EFFECT_LABELS.rows[effect]}
          </Button>
        ))}
      </div>
      <select
        class="input"
        aria-label="Add a hit"
        disabled={effects.length >= CARD_LIMITS.effects}
        onInput={(event) => add(event.currentTarget)}
      >
        <option value="">Add a hit…</option>
        {EFFECTS.map((effect) => (
          <option key={effect} value={effect}>
            {EFFECT_LABELS.rows[effect]}
          </option>
        ))}
      </select>
    </FieldGroup>
  );
}

interface UsesFieldsProps extends FieldsProps<SpentFields> {
  card: Card;
  verb: 'is' | 'was';
  /** What had been spent before the uses that are being corrected. */
  before?: SpentFields;
}

/** A field for each of the card's abilities that works only so many times. */
export function UsesFields({ card, verb, before = {}, value, onChange }: UsesFieldsProps): JSX.Element {
  const field = (code: SpecialCode): JSX.Element => {
    const [most, spent] = [usesLeft(before, code, card.specials), usesSpent(value, code)];
    const set = (count: number): void => onChange(withSpent(value, code, count));
    return most === 1 ? (
      <Toggle key={code} label={`${code} ${verb} spent`} on={spent > 0} onChange={(on) => set(Number(on))} />
    ) : (
      <PointsField key={code} label={`${code}: uses spent`} value={spent} max={most} onChange={set} />
    );
  };
  const codes = abilitiesOf(card.specials).list.map(({ code }) => code);
  return <>{codes.filter((code) => usesLeft(before, code, card.specials) > 0).map(field)}</>;
}
