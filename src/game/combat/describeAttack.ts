/** An attack's line in the log. */

import { type Attack, type Engagement, isPhysical } from '../../rules/attack/attack.ts';
import { MUNITIONS } from '../../rules/attack/munitions.ts';
import { PHYSICAL_ATTACKS } from '../../rules/attack/physical.ts';
import type { AttackOutcome } from '../../rules/attack/resolve.ts';
import { ALTITUDES } from '../../rules/unit/altitude.ts';
import { describeNeeded } from '../../rules/working.ts';
import { appDiceNote, type Participant } from '../damage/harm.ts';
import { describeDealt } from '../damage/notices.ts';
import { describeCount, type Roll } from '../damage/rolls.ts';

function describeResult(target: string, { extra }: Attack, { result, damage, heat }: AttackOutcome): string {
  const weapon = extra ? ` with ${extra}` : '';
  if (result === 'miss') return `missed ${target}${weapon}`;
  return `hit ${target}${weapon}${extra && damage.total === 0 ? '' : ` ${describeDealt(damage.total, heat.total)}`}`;
}

/** "strike from Middle", "tailing", "Left arc". */
function describeAir({ air, attack, attacker, battery }: Engagement): string[] {
  const from = attacker.altitude ? ` from ${ALTITUDES.rows[attacker.altitude].label}` : '';
  return [
    ...(air === 'strike' ? [`strike${from}`] : []),
    ...(air === 'airToAir' ? [attack.position === 'tailing' ? 'tailing' : 'air to air'] : []),
    ...(battery ? [`${battery.name} arc`] : []),
  ];
}

/** "Lantern (A1) hit Warden (C2) for 3 (needed 7, rolled 9)". */
export function describeAttack(
  attacker: Participant,
  target: string,
  attack: Attack,
  outcome: AttackOutcome,
  used: readonly Roll[],
  {
    engagement,
    spotter,
    isOneTooMany,
  }: { engagement: Engagement; spotter: Participant | undefined; isOneTooMany: boolean },
): string {
  const { result, overheat, targetNumber } = outcome;
  const kind = attack.kind ?? 'weapon';
  const rolls = used.filter(({ purpose }) => purpose === 'toHit');
  const rolled = rolls.some(({ counted }) => counted)
    ? describeCount(rolls, targetNumber.total)
    : `rolled ${rolls.map(({ total }) => total).join(' ')}`;
  const details = [
    ...(isPhysical(kind) ? [PHYSICAL_ATTACKS.rows[kind].label] : []),
    ...describeAir(engagement),
    ...(kind === 'indirect' ? ['indirect'] : []),
    ...(spotter ? [`spotted by ${spotter.label}`] : []),
    ...(attack.munition ? [`${MUNITIONS.rows[attack.munition].label} munition`] : []),
    ...(result === 'flak' ? [outcome.nearMiss === 'FLK' ? 'flak' : 'near miss'] : []),
    describeNeeded(targetNumber.total, attack.overrides?.targetNumber !== undefined),
    ...(rolls.length > 0 ? [rolled] : []),
    ...(attack.overrides?.damage === undefined ? [] : ['damage by override']),
    ...(attack.overrides?.selfDamage === undefined ? [] : ['own damage by override']),
    ...(overheat > 0 ? [`overheat ${overheat}`] : []),
    ...(isOneTooMany ? [attack.extra ? 'more often than its card allows' : 'not its first attack'] : []),
    ...appDiceNote(used),
  ];
  return `${attacker.label} ${describeResult(target, attack, outcome)} (${details.join(', ')})`;
}
