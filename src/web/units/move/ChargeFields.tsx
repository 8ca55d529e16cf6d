import type { JSX } from 'preact';
import { standing } from '../../../game/units/ability.ts';
import { statusNow } from '../../../game/units/status.ts';
import { type Charge, findUnit, isCharged, onTable, type Unit, unitLabel } from '../../../game/units/unit.ts';
import { attackWarnings } from '../../../rules/attack/attack.ts';
import { type MoveMode, moveAllowance } from '../../../rules/movement/modes.ts';
import { Banner } from '../../kit/Banner.tsx';
import { InchesField } from '../../kit/InchesField.tsx';
import { useSession } from '../../session/context.ts';

/** A charge as far as it has been entered. */
export type ChargeDraft = Pick<Charge, 'kind'> & Partial<Charge>;

const ON_PAPER = 'paper';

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
  const ownSide = findUnit(view, unit.id)?.side;
  const enemies = view.sides.flatMap((side) => (side === ownSide ? [] : side.players));
  const { ground, jump } = statusNow(unit, rules);
  const allowance = moveAllowance({ ground: ground.total, jump: jump.total }, mode);
  const reach = allowance.allowed ? allowance.inches : 0;
  const warnings = [
    ...attackWarnings(kind, { targetIsCharged: targetId ? isCharged(view.units, targetId, unit.id) : false }),
    ...((inches ?? 0) > reach ? [`That is more than the ${reach}" that this move allows.`] : []),
  ];
  const choose = (value: string): void =>
    onChange({ ...charge, targetId: value === ON_PAPER ? null : value });
  return (
    <>
      <label class="field">
        <span class="field-label">Target</span>
        <select
          class="input"
          value={targetId === null ? ON_PAPER : (targetId ?? '')}
          onInput={(event) => choose(event.currentTarget.value)}
        >
          <option value="" disabled>
            Choose the target
          </option>
          <option value={ON_PAPER}>A unit on paper</option>
          {enemies.flatMap(({ name, force }) =>
            onTable(force).map((lance) => (
              <optgroup key={lance.id} label={`${name} · ${lance.name}`}>
                {standing(view, [lance]).map((target) => (
                  <option key={target.id} value={target.id}>
                    {unitLabel(target)}
                  </option>
                ))}
              </optgroup>
            )),
          )}
        </select>
      </label>
      <InchesField
        label="Inches moved"
        value={inches}
        onChange={(to) => onChange({ ...charge, inches: to })}
      />
      {warnings.map((warning) => (
        <Banner key={warning} bad text={warning} />
      ))}
    </>
  );
}
