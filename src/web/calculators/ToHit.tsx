import type { JSX } from 'preact';
import type { PaperUnit } from '../../rules/unit/facts.ts';
import { Fold } from '../kit/picks.tsx';
import { stored } from '../platform/storage.ts';
import { AnswerAndFields } from './AnswerAndFields.tsx';
import { AttackerDetails, AttackerFields } from './AttackerFields.tsx';
import { DamageDisplay, RollAndNext, TargetNumberDisplay, Verdict } from './attackParts.tsx';
import type { CalculatorProps } from './calculators.ts';
import {
  CoverFields,
  DamageValueField,
  OverheatField,
  RangeField,
  SituationDetails,
} from './SituationFields.tsx';
import { TargetDetails, TargetFields } from './TargetFields.tsx';
import { useAttack } from './useAttack.ts';

const remembered = stored<PaperUnit>('shooter', {});

export function ToHit(props: CalculatorProps): JSX.Element {
  const state = useAttack(remembered, { range: 'medium' }, props);
  const { attacker, target, attack, number } = state;
  const answer = (
    <>
      <TargetNumberDisplay value={number} onOverride={state.override('targetNumber')} />
      {number.allowed && attack.value.damageValue !== undefined && <DamageDisplay {...state} />}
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
      <Fold title="Damage and overheat">
        <DamageValueField {...attack} />
        <OverheatField most={number.allowed ? number.maxOverheat : 0} {...attack} />
      </Fold>
    </AnswerAndFields>
  );
}
