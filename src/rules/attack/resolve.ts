import { usesLeft, usesOf } from '../abilities/uses.ts';
import { MINIMAL } from '../card/damage.ts';
import { type CriticalCause, criticalTableFor } from '../damage/critical.ts';
import { badDamage, type Harm, harm } from '../damage/resolve.ts';
import { type Procedure, type Progress, play } from '../dice.ts';
import { accidentRollDue, isNearMiss } from '../fire/ignition.ts';
import { factorAfter } from '../fire/terrain.ts';
import type { RuleSwitches } from '../switches.ts';
import type { Combatant } from '../unit/facts.ts';
import { describeMarker, type UnitMarker } from '../unit/markers.ts';
import { impossible, sum, type Working } from '../working.ts';
import { type Attack, type Engagement, engage, isPhysical, type Target } from './attack.ts';
import { hasPartialCover } from './cover.ts';
import { markerLeft } from './extras.ts';
import {
  baseDamage,
  flakBurstOf,
  hasMinimalValue,
  MINIMAL_DAMAGE_NEEDS,
  type NearMiss,
  nearMissStrike,
  type Strike,
  strike,
} from './hit.ts';
import { aimsAtPoint, loadedMunition } from './loads.ts';
import { describePlaced, PIERCING_NEEDS, type Placed } from './munitions.ts';
import { earnsExtraCritical, selfDamage } from './physical.ts';
import { pilotCriticals } from './pilots.ts';
import { harmRiders } from './riders.ts';
import { aim, type TargetNumber } from './targetNumber.ts';
import { nearMissBy, type Verdict, verdictOf } from './verdict.ts';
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
  /** What made a near miss count: `FLK`, or the name of a munition or a pilot ability. */
  nearMiss?: string;
  /** To put on the target. */
  markers?: UnitMarker[];
  /** What to mark on each of the target's riders. `target` has only the damage that got past them. */
  riders?: (Harm | null)[];
  /** What a munition leaves on the table. */
  placed?: Placed;
  /** The munition lights terrain without a roll. */
  lightsFire?: boolean;
}

/** The least 1D6 on which 0* deals its point. */
function minimalNeeds(engagement: Engagement): number {
  return MINIMAL_DAMAGE_NEEDS + Number(variableDamage(engagement) === 'damageRolls');
}

function variableDamage(engagement: Engagement): RuleSwitches['variableDamage'] {
  const { physical, attack, rules } = engagement;
  return physical || attack.extra || aimsAtPoint(engagement) ? 'off' : rules.variableDamage;
}

function numbered(label: string, index: number, count: number): string {
  return count === 1 ? label : `${label} (${index + 1} of ${count})`;
}

/** A sure hit is still rolled when a 12 would earn a critical roll, and a sure miss when a near one would matter. */
function needsRoll(engagement: Engagement, { automatic, total }: TargetNumber): boolean {
  if (automatic === 'hit') return !engagement.attack.extra && criticalTableFor(engagement.target) !== null;
  const nearMissMatters = flakBurstOf(engagement) !== null || hasPartialCover(engagement);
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

/** The answer is on the usual scale, on which `MINIMAL_DAMAGE_NEEDS` succeeds. */
function* rollMinimal(engagement: Engagement, due: boolean): Procedure<number | undefined> {
  if (!due) return undefined;
  const needs = minimalNeeds(engagement);
  return (
    (yield { purpose: 'minimalDamage', dice: 1, label: 'Minimal damage', needs }) -
    (needs - MINIMAL_DAMAGE_NEEDS)
  );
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
  const minimalRoll = yield* rollMinimal(engagement, hasMinimalValue(engagement) && !minimalMissed);
  const pointsLost =
    variableDamage(engagement) === 'damageRolls'
      ? yield* rollDamage(baseDamage(engagement, { minimalRoll }).total)
      : missed.filter(Boolean).length - Number(minimalMissed);
  return strike(engagement, { minimalRoll, pointsLost });
}

function* landMiss(engagement: Engagement, near: NearMiss | null): Procedure<Strike> {
  if (!near) return { damage: sum(), heat: sum() };
  return nearMissStrike(engagement, near, {
    minimalRoll: yield* rollMinimal(engagement, near.value === MINIMAL),
  });
}

function* rollPiercing(engagement: Engagement): Procedure<boolean> {
  const loaded = loadedMunition(engagement);
  if (!loaded?.munition.pierces?.(loaded.shot) || engagement.targetAbilities.has('resistsPiercing'))
    return false;
  return (
    (yield { purpose: 'piercing', dice: 2, label: loaded.munition.label, needs: PIERCING_NEEDS }) >=
    PIERCING_NEEDS
  );
}

/** What an attack brings to the critical rolls that its damage earns. `margin` is that of a hit, and null for a near miss. */
export function causeOf(engagement: Engagement, margin: number | null = 0): CriticalCause {
  const { attacker, attackerAbilities, target } = engagement;
  const byPilot = margin === null ? [] : pilotCriticals(engagement, margin);
  return {
    extraCritical: earnsExtraCritical(engagement),
    ...(byPilot.length > 0 && { byPilot }),
    ...(target.submerged && { underWater: true }),
    ...(attackerAbilities.has('cutsReflective') && { attackerSpecials: attacker.specials }),
  };
}

function* harmTarget(
  target: Combatant,
  engagement: Engagement,
  { damage, heat }: Strike,
  { result, natural12 }: Verdict,
  margin: number,
): Procedure<Pick<AttackOutcome, 'target' | 'riders'>> {
  const { attack, kind, rules } = engagement;
  const cause = { ...causeOf(engagement, result === 'hit' ? margin : null), natural12 };
  const shielded =
    'card' in target && target.riders?.length
      ? yield* harmRiders(target.riders, damage.total, attack.areaEffect === true, cause, rules)
      : undefined;
  const points = shielded?.left ?? damage.total;
  if (result === 'hit' && points > 0 && (yield* rollPiercing(engagement))) cause.extraCritical = true;
  if (kind === 'antiMech' && points === 0 && heat.total > 0) cause.heatOnly = true;
  return {
    target: yield* harm(target, points, cause, 'target', rules),
    ...(shielded && { riders: shielded.riders }),
  };
}

/** What an attack leaves behind, on its target and on the table. */
function* aftermath(
  engagement: Engagement,
  hit: boolean,
): Procedure<Pick<AttackOutcome, 'markers' | 'placed' | 'lightsFire'>> {
  const marker = yield* markerLeft(engagement, hit);
  if (marker)
    yield {
      text: describeMarker(marker),
      subject: 'target',
    };
  const loaded = loadedMunition(engagement);
  const placed = aimsAtPoint(engagement) && loaded?.munition.atPoint?.(loaded.shot, hit);
  const byHand = placed ? describePlaced(placed) : loaded?.munition.byHand?.[hit ? 'hit' : 'miss'];
  if (byHand) yield { text: byHand };
  return {
    ...(marker && { markers: [marker] }),
    ...(placed && { placed }),
    ...(loaded?.munition.lightsFire && { lightsFire: true }),
  };
}

/** A shot of which there are only so many in a game is marked on the attacker's card, hit or miss. */
function withShotSpent(own: Harm, { extra }: Attack): Harm {
  if (!extra || usesOf(extra) === 0 || !own.marks) return own;
  const marks = { ...own.marks, spent: { [extra]: 1 } };
  return { ...own, marks, unrolled: own.unrolled && { ...own.unrolled, marks } };
}

function resultText(hit: boolean, near: NearMiss | null): string {
  if (!near) return hit ? 'Hit' : 'Miss';
  if (near.glancing) return `Miss, but near enough for a ${near.label}`;
  return near.flak
    ? 'Miss, but the flak bursts close'
    : `Miss, but near enough for ${near.label.toLowerCase()} rounds`;
}

function* attacking(
  attacker: Combatant,
  target: Target,
  engagement: Engagement,
  targetNumber: TargetNumber,
): Procedure<AttackOutcome> {
  const { attack, kind, rules } = engagement;
  const rolls = yield* rollToHit(engagement, targetNumber);
  const verdict = verdictOf(engagement, targetNumber.total, rolls);
  const { result, missedBy } = verdict;
  const [hit, near] = [
    result === 'hit',
    result === 'flak' ? nearMissBy(engagement, targetNumber.total, missedBy) : null,
  ];
  // Of several attack rolls, only the first has a margin (p. 175).
  const margin = Math.max(0, (rolls[0] ?? 0) - targetNumber.total);
  yield { text: resultText(hit, near), working: targetNumber };

  const missed = rolls.map((roll) => roll < targetNumber.total);
  const struck = hit ? yield* landHit(engagement, missed) : yield* landMiss(engagement, near);
  const { damage, heat } = struck;
  const harmless = damage.total === 0 && (attack.extra !== undefined || aimsAtPoint(engagement));
  if ((hit || near) && !harmless)
    yield { text: `${damage.total} damage`, subject: 'target', working: damage };
  if (heat.total > 0) yield { text: `${heat.total} heat`, subject: 'target', working: heat };
  const harmed =
    'cf' in target ? { target: null } : yield* harmTarget(target, engagement, struck, verdict, margin);
  const left = attack.extra || attack.munition ? yield* aftermath(engagement, hit) : {};

  const own = selfDamage(engagement, hit);
  if (own.total > 0) yield { text: `${own.total} damage to the attacker`, subject: 'attacker', working: own };
  return {
    targetNumber,
    result,
    missedBy,
    damage,
    heat,
    ...harmed,
    ...left,
    ...(near && { nearMiss: near.label }),
    cf: 'cf' in target ? factorAfter(target.cf, damage.total) : null,
    selfDamage: own,
    attacker: withShotSpent(yield* harm(attacker, own.total, {}, 'attacker', rules), attack),
    fired: !isPhysical(kind) && !attack.extra,
    overheat: overheatUsed(engagement),
    accident:
      !attack.extra &&
      !aimsAtPoint(engagement) &&
      accidentRollDue({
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
  const { extra } = attack;
  if (
    extra &&
    usesOf(extra) > 0 &&
    'card' in attacker &&
    usesLeft(attacker.marked ?? attacker.condition, extra, attacker.card.specials) <= 0
  ) {
    return impossible('noShotsLeft', `This unit has used all its ${extra} shots.`);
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
