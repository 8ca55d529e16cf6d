import { type Procedure, type Progress, play } from '../dice.ts';
import type { RuleSwitches } from '../switches.ts';
import { type CardUnit, type Combatant, factsOf, type UnitFacts } from '../unit/facts.ts';
import { statusOf, type Unit } from '../unit/status.ts';
import { type Impossible, impossible } from '../working.ts';
import type { Critical, CriticalCause } from './critical.ts';
import {
  applyMarks,
  type CriticalSetting,
  type Marks,
  markCritical,
  markDamage,
  marksBetween,
} from './marks.ts';
import { type Motive, motiveDamage } from './motive.ts';
import type { PaperMark } from './paper.ts';
import { aerospaceMarks, countRolls, describePaperMark, fallOf, paperMarks } from './paper.ts';

/** The rolls that damage on a card has earned. */
export interface RollsEarned {
  criticals: number;
  motive: boolean;
  /** Only where one of them bears on the critical rolls, as REL does. */
  attackerSpecials?: readonly string[];
}

/** All that one lot of damage did to one unit. */
export interface Harm {
  /** As dealt, before what critical hits and a crash added. */
  damage: number;
  /** To add to its marked condition with `applyMarks`. Null for a paper unit. */
  marks: Marks | null;
  /** What the damage marks before any roll, and the rolls that follow. Null for a paper unit. */
  unrolled: (RollsEarned & { marks: Marks }) | null;
  criticals: Critical[];
  motive: Motive | null;
  /** It crashed or sank. */
  crashed: boolean;
  /** Marked as destroyed: it leaves in the End Phase. */
  destroyed: boolean;
  /** What is left to its player. */
  toMark: PaperMark[];
  /** The same in short sentences. */
  byHand: string[];
}

function leftToPlayer(toMark: PaperMark[]): Pick<Harm, 'toMark' | 'byHand'> {
  return { toMark, byHand: toMark.map(describePaperMark) };
}

/** A card while damage is being marked on it. */
interface Marking extends Unit, CriticalSetting {
  subject: string;
  criticals: Critical[];
}

/** Marks damage, and returns the rolls that it earns. */
function* takeHit(
  marking: Marking,
  points: number,
  cause: CriticalCause,
  rules: RuleSwitches,
): Procedure<RollsEarned> {
  const marked = markDamage(marking, points, cause, rules);
  marking.condition = marked.condition;
  const rolls = marked.criticalRolls;
  if (rolls.parts.length > 0) {
    const text =
      rolls.total > 0 ? countRolls(rolls.total) : `${marked.cancelledBy} cancels the critical roll`;
    yield { text, subject: marking.subject, working: rolls };
  }
  return { criticals: rolls.total, motive: marked.motiveRolls > 0 };
}

/** Returns whether the unit survived them. */
function* rollCriticals(marking: Marking, count: number, rules: RuleSwitches): Procedure<boolean> {
  const { subject } = marking;
  for (let due = count; due > 0; due--) {
    const dice = yield { purpose: 'critical', dice: 2, label: 'Critical hit', subject };
    const { critical, condition, destroyed, furtherRolls } = markCritical(marking, dice, rules, marking);
    marking.condition = condition;
    marking.criticals.push(critical);
    yield { text: `${critical.label}. ${critical.text}`, subject, working: critical.roll };
    if (destroyed) return false;
    due += furtherRolls;
  }
  return true;
}

function* rollMotive(marking: Marking, unit: UnitFacts): Procedure<Motive> {
  const { subject } = marking;
  const motive = motiveDamage(unit, yield { purpose: 'motive', dice: 2, label: 'Motive damage', subject });
  if (motive.result !== 'none')
    marking.condition = applyMarks(marking.condition, { effects: [motive.result] });
  yield { text: `${motive.label}. ${motive.text}`, subject, working: motive.roll };
  return motive;
}

function* harmCard(
  unit: CardUnit,
  points: number,
  cause: CriticalCause,
  subject: string,
  rules: RuleSwitches,
  owed?: RollsEarned,
): Procedure<Harm> {
  const facts = factsOf(unit, rules);
  const start = unit.marked ?? unit.condition;
  const marking: Marking = {
    card: unit.card,
    condition: start,
    subject,
    criticals: [],
    attackerSpecials: cause.attackerSpecials,
    hadArmor: facts.hasArmor,
  };
  const before = statusOf(marking, rules);
  const earned = owed ?? (yield* takeHit(marking, points, cause, rules));
  const { attackerSpecials } = cause;
  const unrolled = {
    ...earned,
    ...(attackerSpecials && { attackerSpecials }),
    marks: marksBetween(start, marking.condition),
  };
  const survived = yield* rollCriticals(marking, earned.criticals, rules);
  const motive = survived && earned.motive ? yield* rollMotive(marking, facts) : null;

  const after = statusOf(marking, rules);
  const fall = fallOf(facts);
  const crashed = fall !== null && before.hasMove && !after.hasMove && !after.destroyed;
  if (crashed) {
    yield { text: `It ${fall}: 1 damage`, subject };
    const { criticals } = yield* takeHit(marking, 1, {}, rules);
    yield* rollCriticals(marking, criticals, rules);
  }
  const { destroyed } = statusOf(marking, rules);
  const isSaid = marking.criticals.some(({ destroys }) => destroys);
  if (destroyed && !before.destroyed && !isSaid) yield { text: 'Destroyed', subject };
  return {
    damage: points,
    marks: marksBetween(start, marking.condition),
    unrolled,
    criticals: marking.criticals,
    motive,
    crashed,
    destroyed,
    ...leftToPlayer(points > 0 && !destroyed ? aerospaceMarks(facts) : []),
  };
}

/** Damage with all its rolls, as a step of a longer procedure. `subject` names the unit in rolls and notes. */
export function* harm(
  unit: Combatant,
  points: number,
  cause: CriticalCause,
  subject: string,
  rules: RuleSwitches,
): Procedure<Harm> {
  if ('card' in unit) return yield* harmCard(unit, points, cause, subject, rules);
  return {
    damage: points,
    marks: null,
    unrolled: null,
    criticals: [],
    motive: null,
    crashed: false,
    destroyed: false,
    ...leftToPlayer(points > 0 ? paperMarks(factsOf(unit, rules), points, cause) : []),
  };
}

export function badDamage(points: number): Impossible | null {
  return Number.isInteger(points) && points >= 0
    ? null
    : impossible('badDamage', 'Damage is a whole number, 0 or more.');
}

/** "Take N damage", as far as the dice so far take it: the next roll that is due, or the outcome. */
export function resolveDamage(
  unit: Combatant,
  points: number,
  rules: RuleSwitches,
  dice: readonly number[],
  cause: Omit<CriticalCause, 'structureDamaged'> = {},
): Progress<Harm> {
  return badDamage(points) ?? play(harm(unit, points, cause, 'target', rules), dice);
}

/** The rolls of a hit whose damage is marked already. */
export function resolveOwedRolls(
  unit: CardUnit,
  { criticals, motive, attackerSpecials }: RollsEarned,
  rules: RuleSwitches,
  dice: readonly number[],
): Progress<Harm> {
  return play(harmCard(unit, 0, { attackerSpecials }, 'target', rules, { criticals, motive }), dice);
}
