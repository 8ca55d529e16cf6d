import { abilitiesOf } from '../abilities/abilities.ts';
import type { SpecialCode } from '../abilities/table.ts';
import type { SpentFields } from '../abilities/uses.ts';
import { spentCodes, spentFields, usesLeft, usesSpent } from '../abilities/uses.ts';
import type { Condition, Effect } from '../card/condition.ts';
import type { RuleSwitches } from '../switches.ts';
import { factsOf } from '../unit/facts.ts';
import { statusOf, type Unit } from '../unit/status.ts';
import { adjust, sum, type Working } from '../working.ts';
import {
  type Critical,
  type CriticalCause,
  criticalHit,
  criticalRolls,
  rollsForEachCause,
} from './critical.ts';
import { rollsForMotive } from './motive.ts';

/** What one attack added to a card. Marks are differences, so that a log can store them and leave one out. */
export interface Marks extends SpentFields {
  armor: number;
  structure: number;
  effects: Effect[];
}

export function applyMarks(condition: Condition, marks: Partial<Marks>): Condition {
  return {
    ...condition,
    lostArmor: condition.lostArmor + (marks.armor ?? 0),
    lostStructure: condition.lostStructure + (marks.structure ?? 0),
    effects: [...condition.effects, ...(marks.effects ?? [])],
    ...spentFields((code) => usesSpent(condition, code) + usesSpent(marks, code)),
  };
}

export function marksBetween(before: Condition, after: Condition): Marks {
  return {
    armor: after.lostArmor - before.lostArmor,
    structure: after.lostStructure - before.lostStructure,
    effects: after.effects.slice(before.effects.length),
    ...spentFields((code) => usesSpent(after, code) - usesSpent(before, code)),
  };
}

export function isBlank(marks: Marks): boolean {
  return marks.armor + marks.structure + marks.effects.length + spentCodes(marks).length === 0;
}

/** Damage takes armor, then structure (p. 49). */
function absorb(unit: Unit, points: number, rules: RuleSwitches): Marks {
  const left = statusOf(unit, rules);
  const armor = Math.min(left.armor, points);
  return { armor, structure: Math.min(left.structure, points - armor), effects: [] };
}

export interface MarkedDamage {
  condition: Condition;
  destroyed: boolean;
  criticalRolls: Working;
  /** The ability that spent a use to cancel a roll. */
  cancelledBy?: SpecialCode;
  motiveRolls: number;
}

/** Marks damage on a unit in its marked condition, and says which rolls are due. */
export function markDamage(
  unit: Unit,
  points: number,
  cause: CriticalCause,
  rules: RuleSwitches,
): MarkedDamage {
  const marks = absorb(unit, points, rules);
  const flooded =
    cause.underWater &&
    points > 0 &&
    unit.condition.lostArmor + marks.armor >= unit.card.armor &&
    !unit.condition.effects.includes('destroyed');
  const condition = applyMarks(unit.condition, flooded ? { ...marks, effects: ['destroyed'] } : marks);
  const facts = factsOf({ card: unit.card, condition }, rules);
  const { destroyed } = facts;
  if (destroyed || (points === 0 && !cause.heatOnly))
    return { condition, destroyed, criticalRolls: sum(), motiveRolls: 0 };
  const rolls = criticalRolls(facts, {
    ...cause,
    structureDamaged: marks.structure > 0,
    overThreshold: points > (facts.threshold ?? Infinity),
  });
  const marked = {
    condition,
    destroyed,
    criticalRolls: rolls,
    motiveRolls: points > 0 && rollsForMotive(facts) ? 1 : 0,
  };
  for (const { code, hooks } of abilitiesOf(facts.specials).list) {
    const cancelled = Math.min(rolls.total, hooks.criticals?.cancelledRolls ?? 0);
    if (cancelled === 0 || usesLeft(condition, code, facts.specials) <= 0) continue;
    return {
      ...marked,
      condition: applyMarks(condition, { spent: { [code]: 1 } }),
      criticalRolls: adjust(rolls, code, rolls.total - cancelled),
      cancelledBy: code,
    };
  }
  return marked;
}

export interface CriticalSetting extends Pick<CriticalCause, 'attackerSpecials'> {
  /** It began the round with armor, whose kind counts until the End Phase. */
  hadArmor?: boolean;
}

export interface MarkedCritical {
  critical: Critical;
  condition: Condition;
  destroyed: boolean;
  furtherRolls: number;
}

/** Marks the result of one critical roll on a unit in its marked condition. */
export function markCritical(
  unit: Unit,
  dice: number,
  rules: RuleSwitches,
  { attackerSpecials, hadArmor }: CriticalSetting = {},
): MarkedCritical {
  const facts = factsOf(unit, rules);
  const critical = criticalHit(
    { ...facts, hasArmor: hadArmor ?? facts.hasArmor },
    dice,
    undefined,
    attackerSpecials,
  );
  const marks = absorb(unit, critical.extraDamage, rules);
  const condition = applyMarks(unit.condition, {
    ...marks,
    effects: critical.effect ? [critical.effect] : [],
  });
  const { destroyed } = statusOf({ card: unit.card, condition }, rules);
  const again = critical.rollsAgain && marks.structure > 0 && !destroyed;
  return { critical, condition, destroyed, furtherRolls: again ? rollsForEachCause(facts) : 0 };
}
