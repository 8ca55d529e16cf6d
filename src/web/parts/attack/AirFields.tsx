/** What an attack asks when either end of it flies. */

import type { JSX } from 'preact';
import { AIR_ATTACK_NOTES } from '../../../rules/aerospace/notes.ts';
import { AIR_BANDS } from '../../../rules/attack/air.ts';
import { type Attack, engage, RANGE_BANDS, RANGES } from '../../../rules/attack/attack.ts';
import { printDamage } from '../../../rules/card/damage.ts';
import { ALTITUDES, ASSUMED_ALTITUDE } from '../../../rules/unit/altitude.ts';
import { batteriesOf } from '../../../rules/unit/arcs.ts';
import type { Combatant } from '../../../rules/unit/facts.ts';
import { Choice } from '../../kit/forms/fields.tsx';
import { type FieldsProps, patcher } from '../../kit/forms/patch.ts';
import type { RuleFieldsProps } from './RuleFields.tsx';
import { RangeField } from './SituationFields.tsx';

/** The one distance that the table has to measure. A strike has none, since its altitude is its range. */
export function DistanceField({
  attacker,
  target,
  rules,
  value,
  onChange,
}: RuleFieldsProps): JSX.Element | null {
  const { air, target: facts } = engage(attacker, target, value, rules);
  const fields = { value, onChange };
  if (!air) return <RangeField {...fields} />;
  if (air === 'strike') return null;
  if (air === 'airToAir') {
    return (
      <>
        <RangeField label="Between paths" bands={AIR_BANDS} {...fields} />
        <p class="hint">
          Measure the least distance between the two flight paths. The app adds the altitudes.
        </p>
      </>
    );
  }
  const { inches } = ALTITUDES.rows[facts.altitude ?? ASSUMED_ALTITUDE];
  const bands = RANGE_BANDS.filter((band) => RANGES.rows[band].upToInches >= inches);
  if (bands.length === 0) return null;
  return (
    <>
      <RangeField label="To its path" bands={bands} lessInches={inches} {...fields} />
      <p class="hint">
        Measure to the nearest point of its path in the front arc. The app adds {inches}" for the altitude.
      </p>
    </>
  );
}

/** Which of a large craft's weapons fire. */
export function BatteryField({
  attacker,
  ...props
}: FieldsProps<Attack> & { attacker: Combatant }): JSX.Element | null {
  const batteries = 'card' in attacker ? batteriesOf(attacker.card, attacker.condition.effects) : [];
  if (batteries.length < 2) return null;
  return (
    <Choice
      label="Arc"
      hint={AIR_ATTACK_NOTES.rows.arcs}
      options={batteries.map(({ name, damage }) => ({
        value: name,
        label: `${name} ${printDamage(damage)}`,
      }))}
      value={props.value.battery ?? batteries[0]?.name}
      onChange={(battery) => patcher(props)({ battery })}
    />
  );
}
