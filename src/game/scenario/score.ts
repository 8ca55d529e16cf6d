/** The score. It is worked out from the battle as it stands, so Undo and corrections need no code of their own. */
import { killPoints } from '../../rules/killPoints.ts';
import type { Part } from '../../rules/working.ts';
import type { Battle } from '../battle.ts';
import { fateOf, hasOneCommander, killsOf } from './losses.ts';
import type { Objective } from './state.ts';
import { titleOf } from './wording.ts';

export interface ScorePart extends Part {
  /** Null for the points that were given by hand. */
  objectiveId: string | null;
  /** How many pieces, rounds or units have scored. For kills, it is their value. */
  count: number;
}

export interface Score {
  parts: ScorePart[];
  total: number;
}

export function isOpenTo({ sideId }: Objective, scorerId: string): boolean {
  return sideId === null || sideId === scorerId;
}

/** The ids of the side's cards that have left the table for it. */
export function leaversOf({ leavers = {} }: Objective, sideId: string): string[] {
  return Object.keys(leavers).filter((unitId) => leavers[unitId] === sideId);
}

export function targetsOf({ pieceIds, drawnId }: Objective): string[] {
  return drawnId ? [drawnId] : pieceIds;
}

/** Its points are those that it would give if the battle ended now, and may yet be lost. */
export function isProvisional({ terms }: Objective): boolean {
  return terms.kind === 'protect' || (terms.kind === 'hold' && terms.atEnd === true);
}

/** The newest round whose End Phase has begun. */
export function lastAnsweredRound({ round, phase }: Pick<Battle, 'round' | 'phase'>): number {
  return phase === 'end' ? round : Math.max(0, round - 1);
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function uncappedCount(battle: Battle, objective: Objective, sideId: string): number {
  const { terms, holders } = objective;
  const tallies = objective.tallies.filter((tally) => tally.sideId === sideId);
  const counted = total(tallies.map(({ count }) => count));
  switch (terms.kind) {
    case 'destroy':
    case 'protect': {
      const wanted = terms.kind === 'destroy' ? 'destroyed' : 'standing';
      return targetsOf(objective).filter((pieceId) => fateOf(battle, pieceId) === wanted).length;
    }
    case 'hold':
      return terms.atEnd
        ? Number(holders[lastAnsweredRound(battle)] === sideId)
        : Object.values(holders).filter((holderId) => holderId === sideId).length;
    case 'carry':
    case 'scan':
      return counted;
    case 'leave':
      return counted + leaversOf(objective, sideId).length;
    case 'commander':
      return (
        counted +
        killsOf(battle, sideId).filter((wreck) => wreck.commander && hasOneCommander(battle, wreck.sideId))
          .length
      );
    case 'kills':
      return total([
        ...killsOf(battle, sideId).map((wreck) => killPoints(wreck, terms.value ?? 'type')),
        ...tallies.map(
          ({ unitType: type, count }) => count * (type ? killPoints({ type, basePoints: 0 }, 'type') : 1),
        ),
      ]);
  }
}

/** What one objective gives one side. */
export function partOf(battle: Battle, objective: Objective, sideId: string): ScorePart {
  const { id: objectiveId, terms } = objective;
  const count = Math.min(uncappedCount(battle, objective, sideId), terms.most ?? Number.POSITIVE_INFINITY);
  return { objectiveId, label: titleOf(terms), count, value: count * terms.points };
}

/** A side's score as everyone sees it. A secret objective adds to it once it is revealed. */
export function scoreOf(battle: Battle, sideId: string): Score {
  const parts = battle.objectives
    .filter((objective) => isOpenTo(objective, sideId))
    .map((objective) => partOf(battle, objective, sideId));
  const byHand = battle.field.victoryPoints[sideId] ?? 0;
  if (byHand !== 0) parts.push({ objectiveId: null, label: 'Given by hand', count: 1, value: byHand });
  return { parts, total: total(parts.map(({ value }) => value)) };
}

/** Whether there is a score that everyone can see. */
export function isScored(battle: Battle): boolean {
  return battle.objectives.length > 0 || battle.sides.some(({ id }) => scoreOf(battle, id).total !== 0);
}
