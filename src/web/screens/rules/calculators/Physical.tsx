import type { JSX } from 'preact';
import { isCharge, PHYSICAL_KINDS, type PhysicalKind } from '../../../../rules/attack/attack.ts';
import { PHYSICAL_ATTACKS } from '../../../../rules/attack/physical.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { InchesField } from '../../../kit/forms/InchesField.tsx';
import { patcher } from '../../../kit/forms/patch.ts';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import {
  DamageDisplay,
  RollAndNext,
  SelfDamage,
  TargetNumberDisplay,
  Verdict,
} from '../../../parts/attack/attackParts.tsx';
import { EquipmentFold } from '../../../parts/attack/EquipmentFields.tsx';
import { PilotFold, PilotQuestions } from '../../../parts/attack/PilotFields.tsx';
import { readyFor } from '../../../parts/attack/paper.ts';
import { CircumstanceFields } from '../../../parts/attack/RuleFields.tsx';
import {
  CoverFields,
  DamageValueField,
  SituationDetails,
  SmokeField,
} from '../../../parts/attack/SituationFields.tsx';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import { TmmField } from '../../../parts/attack/unitFields.tsx';
import type { CalculatorProps } from '../../../parts/attack/useAttack.ts';
import { useAttack } from '../../../parts/attack/useAttack.ts';
import { stored } from '../../../platform/storage.ts';

const remembered = stored<PaperUnit>('brawler', {});
const lastKind = stored<PhysicalKind>('blow', 'standard');

export function Physical(props: CalculatorProps): JSX.Element {
  const kind = lastKind.value;
  const state = useAttack(remembered, { kind }, props);
  const { attacker, target, attack, asking, number } = state;
  const rams = isCharge(kind);
  const byDistance = rams && props.rules.chargeDamage === 'byDistance';
  const choose = (chosen: PhysicalKind): void => {
    lastKind.set(chosen);
    attacker.onChange(readyFor(chosen, attacker.value));
  };
  const answer = (
    <>
      <TargetNumberDisplay value={number} onOverride={state.override('targetNumber')} />
      {number.allowed && <DamageDisplay {...state} />}
      {number.allowed && rams && <SelfDamage {...state} />}
      <Verdict {...state} />
    </>
  );
  return (
    <AnswerAndFields answer={answer} dice={<RollAndNext {...state} />}>
      <Choice
        label="Attack"
        options={PHYSICAL_KINDS.map((value) => ({ value, label: PHYSICAL_ATTACKS.rows[value].label }))}
        value={kind}
        onChange={choose}
      />
      {byDistance && (
        <InchesField
          label="Inches moved"
          value={attack.value.inchesMoved}
          onChange={(inchesMoved) => patcher(attack)({ inchesMoved })}
        />
      )}
      {rams && !byDistance && <TmmField label="Attacker's TMM" {...attacker} />}
      {kind === 'antiMech' && <DamageValueField label="Short damage" {...attack} />}
      <AttackerFields kind={kind} {...attacker} />
      <TargetFields kind={kind} {...target} />
      <CoverFields {...asking} />
      <SmokeField rules={props.rules} {...attack} />
      <CircumstanceFields {...asking} />
      <PilotQuestions {...asking} />
      <AttackerDetails kind={kind} {...attacker} />
      <TargetDetails kind={kind} {...target} />
      <SituationDetails {...asking} />
      <PilotFold attacker={attacker} target={target} asking={asking} />
      <EquipmentFold attacker={attacker} target={target} asking={asking} />
    </AnswerAndFields>
  );
}
