import type { JSX } from 'preact';
import { isFlying } from '../../../../game/units/flight.ts';
import { standingUnits, statusNow } from '../../../../game/units/status.ts';
import {
  type Charge,
  findUnit,
  isCharged,
  onTable,
  type Unit,
  unitLabel,
} from '../../../../game/units/unit.ts';
import { attackWarnings } from '../../../../rules/attack/attack.ts';
import { type MoveMode, moveAllowance } from '../../../../rules/unit/moveModes.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { InchesField } from '../../../kit/forms/InchesField.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';

/** A charge as far as it has been entered. */
export type ChargeDraft = Pick<Charge, 'kind'> & Partial<Charge>;

const ON_PAPER = 'paper';
/** Up to this many targets are buttons. More go in a list, by lance. */
const MOST_BUTTONS = 6;

interface TargetFieldProps {
  unit: Unit;
  value: string;
  onChange: (value: string) => void;
}

function TargetField({ unit, value, onChange }: TargetFieldProps): JSX.Element {
  const { view } = useSession();
  const ownSide = findUnit(view, unit.id)?.side;
  const enemies = view.sides.flatMap((side) => (side === ownSide ? [] : side.players));
  const lances = enemies.flatMap(({ name, force }) =>
    onTable(force).map((lance) => ({
      label: `${name} · ${lance.name}`,
      options: standingUnits(view, [lance])
        .filter((target) => !isFlying(target))
        .map((target) => ({ value: target.id, label: unitLabel(target) })),
    })),
  );
  const onPaper = value === ON_PAPER || enemies.some((player) => player.onPaper > 0);
  const paper = onPaper
    ? [{ label: 'On paper', options: [{ value: ON_PAPER, label: 'A unit on paper' }] }]
    : [];
  const groups = [...paper, ...lances.filter(({ options }) => options.length > 0)];
  const all = groups.flatMap(({ options }) => options);
  if (all.length <= MOST_BUTTONS)
    return <Choice label="Target" options={all} value={value} onChange={onChange} />;
  return (
    <label class="field">
      <span class="field-label">Target</span>
      <select class="input" value={value} onInput={(event) => onChange(event.currentTarget.value)}>
        <option value="" disabled>
          Choose the target
        </option>
        {groups.map(({ label, options }, at) => (
          <optgroup key={at} label={label}>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

interface ChargeFieldsProps {
  unit: Unit;
  mode: MoveMode;
  charge: ChargeDraft;
  onChange: (charge: ChargeDraft) => void;
}

export function ChargeFields({ unit, mode, charge, onChange }: ChargeFieldsProps): JSX.Element {
  const { view } = useSession();
  const { rules } = view.settings;
  const { kind, targetId, inches } = charge;
  const { ground, jump } = statusNow(unit, rules);
  const allowance = moveAllowance({ ground: ground.total, jump: jump.total }, mode);
  const reach = allowance.allowed ? allowance.inches : 0;
  const warnings = [
    ...attackWarnings(kind, { targetIsCharged: targetId ? isCharged(view.units, targetId, unit.id) : false }),
    ...((inches ?? 0) > reach ? [`That is more than the ${reach}" that this move allows.`] : []),
  ];
  return (
    <>
      <TargetField
        unit={unit}
        value={targetId === null ? ON_PAPER : (targetId ?? '')}
        onChange={(value) => onChange({ ...charge, targetId: value === ON_PAPER ? null : value })}
      />
      {rules.chargeDamage === 'byDistance' && (
        <InchesField
          label="Inches moved"
          value={inches}
          onChange={(to) => onChange({ ...charge, inches: to })}
        />
      )}
      {warnings.map((warning) => (
        <Banner key={warning} bad text={warning} />
      ))}
    </>
  );
}
