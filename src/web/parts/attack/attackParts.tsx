/** What the to-hit and physical calculators share. */

import type { JSX } from 'preact';
import { MINIMAL_DAMAGE_NEEDS } from '../../../rules/attack/hit.ts';
import type { TargetNumber } from '../../../rules/attack/targetNumber.ts';
import type { Ruling } from '../../../rules/working.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { FieldGroup } from '../../kit/forms/fields.tsx';
import { DicePad } from '../dice/DicePad.tsx';
import { WorkingDisplay, type WorkingDisplayProps } from '../dice/WorkingDisplay.tsx';
import type { AttackState } from './useAttack.ts';

const AUTOMATIC = { hit: 'Always hits', miss: 'Cannot hit' };

/** The number to roll, its parts and the chance to hit, or why there can be no such attack. */
export function TargetNumberDisplay(
  props: { value: Ruling<TargetNumber> } & Pick<WorkingDisplayProps, 'onOverride'>,
): JSX.Element {
  const automatic = props.value.allowed ? props.value.automatic : null;
  return (
    <WorkingDisplay label="To hit" {...props}>
      {automatic && AUTOMATIC[automatic]}
    </WorkingDisplay>
  );
}

export function DamageDisplay({ hit, override }: AttackState): JSX.Element {
  const asides = [
    hit.minimal && `0* needs ${MINIMAL_DAMAGE_NEEDS}+ on 1D6`,
    hit.heat.total > 0 && `+${hit.heat.total} heat`,
    hit.extraCritical && '+1 critical roll',
  ];
  return (
    <WorkingDisplay small label="Damage" value={hit.damage} onOverride={override('damage')}>
      {asides.filter(Boolean).join(', ')}
    </WorkingDisplay>
  );
}

export function Verdict({ roll, verdict, pilotCriticals }: AttackState): JSX.Element | null {
  if (!verdict) return null;
  const { result, missedBy, natural12 } = verdict;
  const words = {
    hit: natural12 ? 'a hit, and a critical roll' : 'a hit',
    flak: `a miss by ${missedBy}, but a near miss still deals damage`,
    miss: `a miss by ${missedBy}`,
  };
  return (
    <p class={result === 'miss' ? 'calculator-verdict' : 'calculator-verdict good'} role="status">
      Rolled {roll}: {words[result]}.{pilotCriticals.map((title) => ` ${title} earns a critical roll.`)}
    </p>
  );
}

export function RollAndNext({ number, roll, enterRoll, next }: AttackState): JSX.Element {
  return (
    <>
      <FieldGroup disabled={!number.allowed} label="Your 2D6">
        <DicePad label="Roll to hit" value={roll} onEnter={enterRoll} />
      </FieldGroup>
      <Button onClick={next}>Next attack</Button>
    </>
  );
}

export function SelfDamage({ hit, override }: Pick<AttackState, 'hit' | 'override'>): JSX.Element {
  const onMiss = hit.selfDamageOnMiss.total;
  return (
    <WorkingDisplay small label="To the attacker" value={hit.selfDamage} onOverride={override('selfDamage')}>
      {onMiss > 0 && `${onMiss} on a miss`}
    </WorkingDisplay>
  );
}
