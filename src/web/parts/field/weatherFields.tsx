import type { JSX } from 'preact';
import {
  CONDITION_LABELS,
  FIELD_CONDITIONS,
  type FieldCondition,
  WIND,
  WIND_DIRECTIONS,
  WIND_FORCES,
  type Wind,
  type WindDirection,
} from '../../../rules/fire/weather.ts';
import { Chips, Fold, listChips, Scale } from '../../kit/forms/picks.tsx';
import { conditionsText } from './wording.ts';

const INITIALS: Record<WindDirection, string> = {
  north: 'N',
  'north-east': 'NE',
  'south-east': 'SE',
  south: 'S',
  'south-west': 'SW',
  'north-west': 'NW',
};

/** "NE", over the 1D6 that gives it. */
function directionKey(direction: WindDirection): JSX.Element {
  const initials = INITIALS[direction];
  return (
    <span>
      {initials} <small>roll {WIND_DIRECTIONS.indexOf(direction) + 1}</small>
    </span>
  );
}

interface ConditionFieldsProps {
  title: string;
  value: readonly FieldCondition[];
  onChange: (conditions: FieldCondition[]) => void;
}

export function ConditionFields({ title, value, onChange }: ConditionFieldsProps): JSX.Element {
  return (
    <Fold title={title} note={conditionsText(value)}>
      <Chips
        label="Conditions"
        chips={listChips(FIELD_CONDITIONS, value, onChange, (each) => CONDITION_LABELS[each])}
      />
    </Fold>
  );
}

export function WindFields({ wind, onChange }: { wind: Wind; onChange: (wind: Wind) => void }): JSX.Element {
  return (
    <>
      <Scale
        label="Blowing towards"
        values={WIND_DIRECTIONS}
        format={directionKey}
        value={wind.direction}
        onChange={(direction) => onChange({ ...wind, direction })}
      />
      <Scale
        label="Force"
        values={WIND_FORCES}
        format={(force) => (
          <span>
            {force === 0 || force === WIND_FORCES.at(-1) ? WIND.rows[force].label : force}{' '}
            <small>roll {WIND.rows[force].rolls.join('–')}</small>
          </span>
        )}
        value={wind.force}
        onChange={(force) => onChange({ ...wind, force })}
      />
    </>
  );
}
