import { oneLine } from '../../common/text.ts';
import type { Card } from '../../rules/card/card.ts';
import { isLargeCraft } from '../../rules/card/card.ts';
import { cardTmm } from '../../rules/card/move.ts';
import { pointsForSkill } from '../../rules/card/points.ts';
import { CARD_RANGES, SKILL } from '../../rules/card/ranges.ts';
import { shutdownHeat } from '../../rules/unit/heat.ts';
import type { ForceUnit } from '../force.ts';
import { type CardText, checkCard, noteUndecoded, readLabel } from './card.ts';
import { type ConditionText, readCondition } from './condition.ts';
import { conditionContradictions } from './contradictions.ts';
import { NO_DAMAGE } from './parts.ts';
import { type PilotText, readPilot } from './pilot.ts';
import { isNothing, type Note, Problem, parseWhole } from './reading.ts';

export interface UnitText extends CardText, ConditionText, PilotText {
  nickname?: string | undefined;
  pilot?: string | undefined;
  /** PV at the unit's Skill. Where there is a PV at Skill 4 as well, it is only compared. */
  adjustedPoints?: string | undefined;
  /** Only compared with the TMM that follows from Move. */
  tmm?: string | undefined;
}

/** Each step of Skill adds about a fifth or takes off about a tenth, and rounding strays by a few points. */
const ROUNDING = 8;

function basePointsNear(points: number, skill: number): number[] {
  const better = SKILL.standard - skill;
  const guess = Math.min(
    Math.round(points / (1 + better / (better > 0 ? 5 : 10))),
    CARD_RANGES.basePoints.max,
  );
  const near = Array.from({ length: 2 * ROUNDING + 1 }, (_, at) => guess - ROUNDING + at);
  return near.filter((base) => base >= 1 && base <= CARD_RANGES.basePoints.max);
}

function undoSkill({ basePoints: points, skill }: Card, note: Note): number {
  if (points === 0 || skill === SKILL.standard) return points;
  const miss = (base: number): number => Math.abs(pointsForSkill(base, skill) - points);
  const near = basePointsNear(points, skill);
  const best = near.reduce((leader, base) => (miss(base) < miss(leader) ? base : leader));
  if (miss(best) > 0 || near.some((base) => base !== best && miss(base) === 0)) {
    note(
      `The file gives only the PV at Skill ${skill}, which does not settle the PV at Skill 4; it was read as ${best}.`,
    );
  }
  return best;
}

function compareTmm(text: string, card: Card, note: Note): void {
  // Several tools store 0 for every unit.
  const written = parseWhole(oneLine(text));
  const tmm = written ? cardTmm(card) : null;
  if (tmm !== null && tmm !== written)
    note(`TMM is ${written} in the file, but Move ${card.move} gives ${tmm}, which is used.`);
}

function comparePoints(text: string, { basePoints, skill }: Card, note: Note): void {
  const [written, points] = [parseWhole(oneLine(text)), pointsForSkill(basePoints, skill)];
  if (written && written !== points)
    note(
      `The adjusted PV is ${written} in the file, but PV ${basePoints} at Skill ${skill} gives ${points}, which is used.`,
    );
}

export function checkUnit(text: UnitText, note: Note): ForceUnit | Problem {
  const isAdjusted = isNothing(oneLine(text.basePoints ?? ''));
  const checked = checkCard(isAdjusted ? { ...text, basePoints: text.adjustedPoints } : text);
  if (!checked.card) return new Problem(Object.values(checked.problems).join(' '));
  const { card, notes } = checked;
  notes.forEach(note);
  if (isAdjusted) card.basePoints = undoSkill(card, note);
  else comparePoints(text.adjustedPoints ?? '', card, note);
  if (isLargeCraft(card.type) && card.damage === NO_DAMAGE && !card.arcs)
    note('A large craft fires by arc, and the file gives none, so it has no weapons.');
  compareTmm(text.tmm ?? '', card, note);
  const crew = readPilot(text, note);
  const condition = readCondition(text, card, shutdownHeat({ pilotAbilities: crew.abilities }), note);
  if (condition instanceof Problem) return condition;
  conditionContradictions(card, condition).forEach(note);
  for (const value of [text.name, text.nickname, text.pilot, text.role, text.specials, text.arcs])
    noteUndecoded(value ?? '', note);
  const nickname = readLabel(oneLine(text.nickname ?? ''), 'The nickname', note);
  const pilot = readLabel(oneLine(text.pilot ?? ''), "The pilot's name", note);
  return {
    card,
    condition,
    ...(nickname && { nickname }),
    ...(pilot && { pilot }),
    ...crew,
  };
}
