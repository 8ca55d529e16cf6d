import type { JSX } from 'preact';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import {
  DamageDisplay,
  RollAndNext,
  TargetNumberDisplay,
  Verdict,
} from '../../../parts/attack/attackParts.tsx';
import {
  CoverFields,
  DamageValueField,
  OverheatField,
  RangeField,
  SituationDetails,
} from '../../../parts/attack/SituationFields.tsx';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import type { CalculatorProps } from '../../../parts/attack/useAttack.ts';
import { useAttack } from '../../../parts/attack/useAttack.ts';
import { stored } from '../../../platform/storage.ts';
import { EquipmentFields } from './EquipmentFields.tsx';

const remembered = stored<PaperUnit>('shooter', {});

export function ToHit(props: CalculatorProps): JSX.Element {
  const state = useAttack(remembered, { range: 'medium' }, props);
  const { attacker, target, attack, number } = state;
  const answer = (
    <>
      <TargetNumberDisplay value={number} onOverride={state.override('targetNumber')} />
      {number.allowed && (attack.value.damageValue !== undefined || attack.value.alone) && (
        <DamageDisplay {...state} />
      )}
      <Verdict {...state} />
    </>
  );
  return (
    <AnswerAndFields answer={answer} dice={<RollAndNext {...state} />}>
      <AttackerFields {...attacker} />
      <RangeField {...attack} />
      <TargetFields {...target} />
      <CoverFields rules={props.rules} {...attack} />
      <AttackerDetails {...attacker} />
      <TargetDetails {...target} />
      <SituationDetails rules={props.rules} askWeather={!props.weather} {...attack} />
      <EquipmentFields rules={props.rules} attacker={attacker} target={target} attack={attack} />
      <Fold title="Damage and overheat">
        <DamageValueField {...attack} />
        <OverheatField most={number.allowed ? number.maxOverheat : 0} {...attack} />
      </Fold>
    </AnswerAndFields>
  );
}
