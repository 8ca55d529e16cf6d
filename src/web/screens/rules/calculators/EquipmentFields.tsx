/** What extra attacks, riders and markers add to a paper attack. */

import type { JSX } from 'preact';
import { ABILITIES, EXTRA_CODES } from '../../../../rules/abilities/table.ts';
import { engage, isPhysical } from '../../../../rules/attack/attack.ts';
import { SHOCK_NEEDS } from '../../../../rules/attack/extras.ts';
import { CARRIED } from '../../../../rules/force/transport.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { UNIT_MARKERS, type UnitMarker } from '../../../../rules/unit/markers.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { type FieldsProps, flagChip, patcher } from '../../../kit/forms/patch.ts';
import { type Chip, Chips, Fold, listChips } from '../../../kit/forms/picks.tsx';
import type { AttackState } from '../../../parts/attack/useAttack.ts';

type Props = Pick<AttackState, 'attacker' | 'target' | 'attack'> & { rules: RuleSwitches };

function markerLabel(marker: UnitMarker): string {
  return UNIT_MARKERS.rows[marker].label;
}

function markerChips(unit: FieldsProps<PaperUnit>, offered: readonly UnitMarker[]): Chip[] {
  return listChips(offered, unit.value.markers ?? [], (markers) => patcher(unit)({ markers }), markerLabel);
}

function ExtraField({ attacker, target, attack, rules }: Props): JSX.Element {
  const { extra } = attack.value;
  const shot = engage(attacker.value, target.value, attack.value, rules);
  const shock = extra && ABILITIES[extra].hooks?.extra?.shock?.(shot.target, shot);
  return (
    <>
      <Choice
        label="Extra attack"
        options={[undefined, ...EXTRA_CODES].map((value) => ({ value, label: value ?? 'None' }))}
        value={extra}
        onChange={(code) =>
          patcher(attack)({ extra: code, munition: undefined, weapon: undefined, alone: undefined })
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

function StateFields({ attacker, target, attack }: Props): JSX.Element {
  const { kind = 'weapon' } = attack.value;
  const shoots = !isPhysical(kind);
  return (
    <>
      <Chips
        label="On the target"
        chips={[
          ...markerChips(target, shoots ? ['designated', 'narc'] : []),
          shoots &&
            target.value.markers?.includes('narc') === true &&
            flagChip(attack, 'targetInEcm', 'In its own ECM'),
          flagChip(target, 'carriesArmor', 'Battle armor aboard'),
        ]}
      />
      {target.value.carriesArmor && (
        <p class="hint">If it rides outside: {CARRIED.rows.outside.carrierHit}</p>
      )}
      <Chips
        label="On the attacker"
        chips={[
          ...markerChips(attacker, shoots ? ['interference', 'pulse', 'haywire'] : ['interference']),
          shoots && flagChip(attack, 'surprise', 'Surprise attack from hiding'),
        ]}
      />
    </>
  );
}

/** The attacker is remembered from one attack to the next, so its markers show on the outside of the fold. */
export function EquipmentFields(props: Props): JSX.Element {
  const { attacker, attack, rules } = props;
  const shoots = !isPhysical(attack.value.kind ?? 'weapon');
  return (
    <Fold
      title={shoots ? 'TAG, Narc, riders, markers' : 'Riders, markers'}
      note={attacker.value.markers?.map(markerLabel).join(', ')}
    >
      {shoots && (
        <>
          {rules.munitions === 'on' && (
            <p class="hint">
              For munitions, type the attacker's AC, LRM, SRM, IATM or Narc among its specials.
            </p>
          )}
          <ExtraField {...props} />
        </>
      )}
      <StateFields {...props} />
    </Fold>
  );
}
