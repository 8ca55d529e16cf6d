import { type Procedure, type Progress, play } from '../dice.ts';
import type { RuleSwitches } from '../switches.ts';
import { type CardUnit, type Combatant, factsOf, isAerospace, type UnitFacts } from '../unit/facts.ts';
import { statusOf, type Unit } from '../unit/status.ts';
import { type Impossible, impossible } from '../working.ts';
import { type Critical, type CriticalCause, criticalRolls } from './critical.ts';
import { applyMarks, type Marks, markCritical, markDamage, marksBetween } from './marks.ts';
import { type Motive, motiveDamage, rollsForMotive } from './motive.ts';

/** All that one lot of damage did to one unit. */
export interface Harm {
  /** As dealt, before what critical hits and a crash added. */
  damage: number;
  /** To add to its marked condition with `applyMarks`. Null for a paper unit. */
  marks: Marks | null;
  criticals: Critical[];
  motive: Motive | null;
  /** It crashed or sank. */
  crashed: boolean;
  /** Marked as destroyed: it leaves in the End Phase. */
  destroyed: boolean;
  /** What is left to its player, in short sentences. */
  byHand: string[];
}

/** A card while damage is being marked on it. */
interface Sheet extends Unit {
  subject: string;
  criticals: Critical[];
}

function untouched(damage: number): Harm {
  return { damage, marks: null, criticals: [], motive: null, crashed: false, destroyed: false, byHand: [] };
}

function countRolls(count: number): string {
  return count === 1 ? '1 critical roll' : `${count} critical rolls`;
}

function aerospaceReminder(unit: UnitFacts): string[] {
  return isAerospace(unit) ? ['Check for aerospace critical hits by hand.'] : [];
}

function fallOf({ airborne }: UnitFacts): string {
  return airborne ? 'crashes' : 'sinks';
}

function paperInstructions(unit: UnitFacts, points: number, cause: CriticalCause): string[] {
  const sure = criticalRolls(unit, cause).total;
  const onStructure = criticalRolls(unit, { ...cause, structureDamaged: true }).total;
  const fall = unit.airborne || unit.submerged ? ` At Move 0 it ${fallOf(unit)}: 1 more damage.` : '';
  return [
    `Mark ${points} damage.`,
    sure > 0 && `Make ${countRolls(sure)}, or ${onStructure} if structure was damaged.`,
    sure === 0 && onStructure > 0 && `Make ${countRolls(onStructure)} if structure was damaged.`,
    rollsForMotive(unit) && `Roll for motive damage.${fall}`,
    ...aerospaceReminder(unit),
  ].filter((line) => line !== false);
}

/** Marks damage and makes its critical rolls. Returns whether a motive roll is then due. */
function* takeHit(
  sheet: Sheet,
  points: number,
  cause: CriticalCause,
  rules: RuleSwitches,
): Procedure<boolean> {
  const { subject } = sheet;
  const marked = markDamage(sheet, points, cause, rules);
  sheet.condition = marked.condition;
  const rolls = marked.criticalRolls;
  if (rolls.parts.length > 0) {
    const text = rolls.total > 0 ? countRolls(rolls.total) : 'ARM cancels the critical roll';
    yield { text, subject, working: rolls };
  }
  for (let due = rolls.total; due > 0; due--) {
    const dice = yield { purpose: 'critical', dice: 2, label: 'Critical hit', subject };
    const { critical, condition, destroyed, furtherRolls } = markCritical(sheet, dice, rules);
    sheet.condition = condition;
    sheet.criticals.push(critical);
    yield { text: `${critical.label}. ${critical.text}`, subject, working: critical.roll };
    if (destroyed) return false;
    due += furtherRolls;
  }
  return marked.motiveRolls > 0;
}

function* rollMotive(sheet: Sheet, unit: UnitFacts): Procedure<Motive> {
  const { subject } = sheet;
  const motive = motiveDamage(unit, yield { purpose: 'motive', dice: 2, label: 'Motive damage', subject });
  if (motive.result !== 'none') sheet.condition = applyMarks(sheet.condition, { effects: [motive.result] });
  yield { text: `${motive.label}. ${motive.text}`, subject, working: motive.roll };
  return motive;
}

function* harmCard(
  unit: CardUnit,
  points: number,
  cause: CriticalCause,
  subject: string,
  rules: RuleSwitches,
): Procedure<Harm> {
  const facts = factsOf(unit, rules);
  const start = unit.marked ?? unit.condition;
  const sheet: Sheet = { card: unit.card, condition: start, subject, criticals: [] };
  const before = statusOf(sheet, rules);
  const motive = (yield* takeHit(sheet, points, cause, rules)) ? yield* rollMotive(sheet, facts) : null;

  const after = statusOf(sheet, rules);
  const crashed = (facts.airborne || facts.submerged) && before.hasMove && !after.hasMove && !after.destroyed;
  if (crashed) {
    yield { text: `It ${fallOf(facts)}: 1 damage`, subject };
    yield* takeHit(sheet, 1, {}, rules);
  }
  const { destroyed } = statusOf(sheet, rules);
  if (destroyed && !before.destroyed) yield { text: 'Destroyed', subject };
  return {
    damage: points,
    marks: marksBetween(start, sheet.condition),
    criticals: sheet.criticals,
    motive,
    crashed,
    destroyed,
    byHand: points > 0 && !destroyed ? aerospaceReminder(facts) : [],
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
    ...untouched(points),
    byHand: points > 0 ? paperInstructions(factsOf(unit, rules), points, cause) : [],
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
