/** What extra attacks, riders and markers add to the paper ends of an attack. */

import type { JSX } from 'preact';
import { ABILITIES, EXTRA_CODES } from '../../../rules/abilities/table.ts';
import { engage, isPhysical } from '../../../rules/attack/attack.ts';
import { SHOCK_NEEDS } from '../../../rules/attack/extras.ts';
import { CARRIED } from '../../../rules/force/transport.ts';
import type { PaperUnit } from '../../../rules/unit/facts.ts';
import { UNIT_MARKERS, type UnitMarker } from '../../../rules/unit/markers.ts';
import { Choice } from '../../kit/forms/fields.tsx';
import { type FieldsProps, flagChip, patcher } from '../../kit/forms/patch.ts';
import { type Chip, Chips, Fold, listChips } from '../../kit/forms/picks.tsx';
import type { RuleFieldsProps } from './RuleFields.tsx';

interface Props {
  /** An end is left out when it is a card, which says all this itself. */
  attacker?: FieldsProps<PaperUnit>;
  target?: FieldsProps<PaperUnit>;
  asking: RuleFieldsProps;
}

function markerLabel(marker: UnitMarker): string {
  return UNIT_MARKERS.rows[marker].label;
}

export function markerChips(unit: FieldsProps<PaperUnit>, offered: readonly UnitMarker[]): Chip[] {
  return listChips(offered, unit.value.markers ?? [], (markers) => patcher(unit)({ markers }), markerLabel);
}

function isShot({ value }: RuleFieldsProps): boolean {
  return !isPhysical(value.kind ?? 'weapon');
}

function ExtraField(props: RuleFieldsProps): JSX.Element {
  const { extra } = props.value;
  const shot = engage(props.attacker, props.target, props.value, props.rules);
  const shock = extra && ABILITIES[extra].hooks?.extra?.shock?.(shot.target, shot);
  return (
    <>
      {props.rules.munitions === 'on' && (
        <p class="hint">For munitions, type the attacker's AC, LRM, SRM, IATM or Narc among its specials.</p>
      )}
      <Choice
        label="Extra attack"
        options={[undefined, ...EXTRA_CODES].map((value) => ({ value, label: value ?? 'None' }))}
        value={extra}
        onChange={(code) =>
          patcher(props)({ extra: code, munition: undefined, weapon: undefined, alone: undefined })
        }
      />
      {extra && (
        <p class="hint">
          {ABILITIES[extra].text}{' '}
          {typeof shock === 'number' && `Against this target the bare dice need ${SHOCK_NEEDS - shock}.`}
        </p>
      )}
    </>
  );
}

export function EquipmentFields({ attacker, target, asking }: Props): JSX.Element {
  const shoots = isShot(asking);
  return (
    <>
      {attacker && shoots && <ExtraField {...asking} />}
      {target && (
        <Chips
          label="On the target"
          chips={[
            ...markerChips(target, shoots ? ['designated', 'narc'] : []),
            flagChip(target, 'carriesArmor', 'Battle armor aboard'),
          ]}
        />
      )}
      {target?.value.carriesArmor && (
        <p class="hint">If it rides outside: {CARRIED.rows.outside.carrierHit}</p>
      )}
      {attacker && (
        <Chips
          label="On the attacker"
          chips={[
            ...markerChips(attacker, shoots ? ['interference', 'pulse', 'haywire'] : ['interference']),
            shoots && flagChip(asking, 'surprise', 'Surprise attack from hiding'),
          ]}
        />
      )}
    </>
  );
}

/** A calculator remembers its attacker from one attack to the next, so its markers show on the outside of the fold. */
export function EquipmentFold(props: Required<Props>): JSX.Element {
  return (
    <Fold
      title={isShot(props.asking) ? 'TAG, Narc, riders, markers' : 'Riders, markers'}
      note={props.attacker.value.markers?.map(markerLabel).join(', ')}
    >
      <EquipmentFields {...props} />
    </Fold>
  );
}
