import type { ComponentChildren, JSX } from 'preact';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { DistanceField } from '../../../parts/attack/AirFields.tsx';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import {
  DamageDisplay,
  RollAndNext,
  TargetNumberDisplay,
  Verdict,
} from '../../../parts/attack/attackParts.tsx';
import { EquipmentFold } from '../../../parts/attack/EquipmentFields.tsx';
import { MunitionFields } from '../../../parts/attack/MunitionFields.tsx';
import { PilotFold, PilotQuestions } from '../../../parts/attack/PilotFields.tsx';
import { askedOf, CircumstanceFields, SupportFields } from '../../../parts/attack/RuleFields.tsx';
import {
  CoverFields,
  DamageValueField,
  OverheatField,
  SituationDetails,
  SmokeField,
} from '../../../parts/attack/SituationFields.tsx';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import type { AttackState, CalculatorProps } from '../../../parts/attack/useAttack.ts';
import { useAttack } from '../../../parts/attack/useAttack.ts';
import { type Stored, stored } from '../../../platform/storage.ts';

export const shooter: Stored<PaperUnit> = stored<PaperUnit>('shooter', {});

export function ToHit(props: CalculatorProps): JSX.Element {
  return <Shot state={useAttack(shooter, { range: 'medium' }, props)} {...props} />;
}

/** One weapon attack at one unit. `first` goes above its fields. */
export function Shot({
  state,
  first,
  ...props
}: CalculatorProps & { state: AttackState; first?: ComponentChildren }): JSX.Element {
  const { attacker, target, attack, asking, number } = state;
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
      {first}
      <AttackerFields {...attacker} />
      <DistanceField {...asking} />
      <TargetFields {...target} />
      <CoverFields {...asking} />
      {askedOf(asking).includes('smoke') && <SmokeField rules={props.rules} {...attack} />}
      <SupportFields {...asking} />
      <MunitionFields {...asking} />
      <CircumstanceFields {...asking} />
      <PilotQuestions {...asking} />
      <AttackerDetails {...attacker} />
      <TargetDetails {...target} />
      <SituationDetails askWeather={!props.weather} {...asking} />
      <PilotFold attacker={attacker} target={target} asking={asking} />
      <EquipmentFold attacker={attacker} target={target} asking={asking} />
      <Fold title="Damage and overheat">
        <DamageValueField {...attack} />
        <OverheatField most={number.allowed ? number.maxOverheat : 0} {...attack} />
      </Fold>
    </AnswerAndFields>
  );
}
