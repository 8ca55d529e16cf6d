import type { JSX } from 'preact';
import { isCharge, PHYSICAL_KINDS, type PhysicalKind } from '../../rules/attack/attack.ts';
import { PHYSICAL_ATTACKS } from '../../rules/attack/physical.ts';
import type { PaperUnit } from '../../rules/unit/facts.ts';
import { Choice } from '../kit/fields.tsx';
import { InchesField } from '../kit/InchesField.tsx';
import { patcher } from '../kit/patch.ts';
import { stored } from '../platform/storage.ts';
import { AnswerAndFields } from './AnswerAndFields.tsx';
import { AttackerDetails, AttackerFields } from './AttackerFields.tsx';
import { DamageDisplay, RollAndNext, SelfDamage, TargetNumberDisplay, Verdict } from './attackParts.tsx';
import type { CalculatorProps } from './calculators.ts';
import { readyFor } from './paper.ts';
import { CoverFields, DamageValueField, SituationDetails } from './SituationFields.tsx';
import { TargetDetails, TargetFields } from './TargetFields.tsx';
import { TmmField } from './unitFields.tsx';
import { useAttack } from './useAttack.ts';

const remembered = stored<PaperUnit>('brawler', {});
const lastKind = stored<PhysicalKind>('blow', 'standard');

export function Physical(props: CalculatorProps): JSX.Element {
  const kind = lastKind.value;
  const state = useAttack(remembered, { kind }, props);
  const { attacker, target, attack, number } = state;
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
      <CoverFields rules={props.rules} {...attack} />
      <AttackerDetails kind={kind} {...attacker} />
      <TargetDetails kind={kind} {...target} />
      <SituationDetails rules={props.rules} {...attack} />
    </AnswerAndFields>
  );
}
