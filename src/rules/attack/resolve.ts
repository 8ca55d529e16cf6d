import { MINIMAL } from '../card/damage.ts';
import { criticalTableFor } from '../damage/critical.ts';
import { badDamage, type Harm, harm } from '../damage/resolve.ts';
import { type Procedure, type Progress, play } from '../dice.ts';
import { accidentRollDue, isNearMiss } from '../fire/ignition.ts';
import { factorAfter } from '../fire/terrain.ts';
import type { RuleSwitches } from '../switches.ts';
import type { Combatant } from '../unit/facts.ts';
import { impossible, sum, type Working } from '../working.ts';
import { type Attack, type Engagement, engage, isPhysical, type Target } from './attack.ts';
import { hasPartialCover } from './cover.ts';
import {
  baseDamage,
  flakStrike,
  flakValue,
  hasMinimalValue,
  MINIMAL_DAMAGE_NEEDS,
  type Strike,
  strike,
} from './hit.ts';
import { earnsExtraCritical, selfDamage } from './physical.ts';
import { aim, type TargetNumber } from './targetNumber.ts';
import { type Verdict, verdictOf } from './verdict.ts';
import { attackValue, overheatUsed, usesDamageValue } from './weapons.ts';

/** The least 1D6 on which a point counts under multiple damage rolls (p. 174). */
const DAMAGE_ROLL_NEEDS = 3;

export interface AttackOutcome extends Strike, Pick<Verdict, 'result' | 'missedBy'> {
  targetNumber: TargetNumber;
  /** What to mark on a target unit. Null for terrain and objectives. */
  target: Harm | null;
  /** The TF or CF that terrain or an objective has left. */
  cf: number | null;
  selfDamage: Working;
  attacker: Harm;
  /** For the attacker's `HeatRound`. */
  fired: boolean;
  overheat: number;
  /** In a game with fire, offer the roll for an accidental one. */
  accident: boolean;
}

function variableDamage({ kind, rules }: Engagement): RuleSwitches['variableDamage'] {
  return isPhysical(kind) ? 'off' : rules.variableDamage;
}

function numbered(label: string, index: number, count: number): string {
  return count === 1 ? label : `${label} (${index + 1} of ${count})`;
}

/** A sure hit is still rolled when a 12 would earn a critical roll, and a sure miss when a near one would matter. */
function needsRoll(engagement: Engagement, { automatic, total }: TargetNumber): boolean {
  if (automatic === 'hit') return criticalTableFor(engagement.target) !== null;
  const nearMissMatters = flakValue(engagement) !== 0 || hasPartialCover(engagement);
  return automatic === null || (nearMissMatters && isNearMiss(total - 12));
}

function* rollToHit(engagement: Engagement, number: TargetNumber): Procedure<number[]> {
  if (!needsRoll(engagement, number)) return [];
  const points = baseDamage(engagement, { minimalRoll: MINIMAL_DAMAGE_NEEDS }).total;
  const count = variableDamage(engagement) === 'attackRolls' ? Math.max(1, points) : 1;
  const rolls: number[] = [];
  for (let index = 0; index < count; index++) {
    rolls.push(
      yield { purpose: 'toHit', dice: 2, label: numbered('To hit', index, count), needs: number.total },
    );
  }
  return rolls;
}

function* rollMinimal(due: boolean): Procedure<number | undefined> {
  if (!due) return undefined;
  return yield { purpose: 'minimalDamage', dice: 1, label: 'Minimal damage', needs: MINIMAL_DAMAGE_NEEDS };
}

/** How many points the damage rolls take away. One point always stays, so a single one needs no roll. */
function* rollDamage(points: number): Procedure<number> {
  if (points < 2) return 0;
  let lost = 0;
  for (let index = 0; index < points; index++) {
    const label = numbered('Damage', index, points);
    const roll = yield { purpose: 'variableDamage', dice: 1, label, needs: DAMAGE_ROLL_NEEDS };
    if (roll < DAMAGE_ROLL_NEEDS) lost += 1;
  }
  return Math.min(lost, points - 1);
}

/** `missed` says, for each attack roll, whether it failed. */
function* landHit(engagement: Engagement, missed: readonly boolean[]): Procedure<Strike> {
  // With several attack rolls, the first one is for the 0*. If it missed, there is no minimal roll and no point to take off for it.
  const minimalMissed = attackValue(engagement) === MINIMAL && missed[0] === true;
  const minimalRoll = yield* rollMinimal(hasMinimalValue(engagement) && !minimalMissed);
  const pointsLost =
    variableDamage(engagement) === 'damageRolls'
      ? yield* rollDamage(baseDamage(engagement, { minimalRoll }).total)
      : missed.filter(Boolean).length - Number(minimalMissed);
  return strike(engagement, { minimalRoll, pointsLost });
}

function* landMiss(engagement: Engagement, flak: boolean): Procedure<Strike> {
  if (!flak) return { damage: sum(), heat: sum() };
  return flakStrike(engagement, { minimalRoll: yield* rollMinimal(flakValue(engagement) === MINIMAL) });
}

function* attacking(
  attacker: Combatant,
  target: Target,
  engagement: Engagement,
  targetNumber: TargetNumber,
): Procedure<AttackOutcome> {
  const { attack, kind, rules } = engagement;
  const rolls = yield* rollToHit(engagement, targetNumber);
  const { result, missedBy, natural12 } = verdictOf(engagement, targetNumber.total, rolls);
  const [hit, flak] = [result === 'hit', result === 'flak'];
  yield { text: hit ? 'Hit' : `Miss${flak ? ', but the flak bursts close' : ''}`, working: targetNumber };

  const missed = rolls.map((roll) => roll < targetNumber.total);
  const { damage, heat } = hit ? yield* landHit(engagement, missed) : yield* landMiss(engagement, flak);
  if (hit || flak) yield { text: `${damage.total} damage`, subject: 'target', working: damage };
  if (heat.total > 0) yield { text: `${heat.total} heat`, subject: 'target', working: heat };
  const cause = { natural12, extraCritical: earnsExtraCritical(engagement) };
  const targetHarm = 'cf' in target ? null : yield* harm(target, damage.total, cause, 'target', rules);

  const own = selfDamage(engagement, hit);
  if (own.total > 0) yield { text: `${own.total} damage to the attacker`, subject: 'attacker', working: own };
  return {
    targetNumber,
    result,
    missedBy,
    damage,
    heat,
    target: targetHarm,
    cf: 'cf' in target ? factorAfter(target.cf, damage.total) : null,
    selfDamage: own,
    attacker: yield* harm(attacker, own.total, {}, 'attacker', rules),
    fired: !isPhysical(kind),
    overheat: overheatUsed(engagement),
    accident: accidentRollDue({
      missedBy,
      partialCover: hasPartialCover(engagement),
      areaEffect: attack.areaEffect,
      indirect: kind === 'indirect',
    }),
  };
}

/** A whole attack, as far as the dice so far take it: the next roll that is due, or the outcome. */
export function resolveAttack(
  attacker: Combatant,
  target: Target,
  attack: Attack,
  rules: RuleSwitches,
  dice: readonly number[],
): Progress<AttackOutcome> {
  const engagement = engage(attacker, target, attack, rules);
  const ruling = aim(engagement);
  if (!ruling.allowed) return ruling;
  const { allowed: _, ...number } = ruling;
  if (usesDamageValue(engagement) && attackValue(engagement) === null) {
    return impossible('damageUnknown', "Enter the attacker's damage value for this range.");
  }
  const typed = [
    attack.damageValue === MINIMAL ? 0 : attack.damageValue,
    attack.overrides?.damage,
    attack.overrides?.selfDamage,
  ];
  return (
    typed.map((points) => badDamage(points ?? 0)).find(Boolean) ??
    play(attacking(attacker, target, engagement, number), dice)
  );
}
