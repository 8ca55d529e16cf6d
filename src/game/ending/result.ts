/** Who has won. It is worked out from what everyone can see, so it holds for old games, and follows Undo and corrections. */

import { count, list } from '../../common/words.ts';
import type { Battle } from '../battle.ts';
import { lancesOf, sideNames, sideOf } from '../engine/lookup.ts';
import { isScored } from '../scenario/score.ts';
import { contendersOf, leadersOf, type VictoryCondition, verdictOf } from '../scenario/victory.ts';
import { titleOf } from '../scenario/wording.ts';

export type Reason = VictoryCondition | { key: 'named' | 'conceded' | 'score' };

export interface Result {
  /** One for a winner, and several for a draw. */
  winnerIds: string[];
  reason: Reason;
  /** "Victory for Red". */
  headline: string;
  /** The reason in words. */
  text: string;
}

/** A side with no players never held the others to play on. */
export function isConceded(battle: Battle): boolean {
  return (
    battle.concededIds.length > 0 &&
    contendersOf(battle).filter(({ players }) => players.length > 0).length < 2
  );
}

export function headlineOf(battle: Battle, winnerIds: readonly string[]): string {
  const names = list(sideNames(battle, winnerIds));
  return winnerIds.length === 1 ? `Victory for ${names}` : `A draw between ${names}`;
}

export function describeReason(battle: Battle, reason: Reason): string {
  switch (reason.key) {
    case 'named':
      return 'The host named the result.';
    case 'conceded':
      return `${list(sideNames(battle, battle.concededIds))} conceded.`;
    case 'score':
      return 'The score decides.';
    case 'objective': {
      const objective = battle.objectives.find(({ id }) => id === reason.objectiveId);
      return `The deciding objective is met: ${objective ? titleOf(objective.terms) : ''}.`;
    }
    case 'points':
      return `The goal of ${count(reason.points, 'victory point')} is reached.`;
    case 'lastSide': {
      const side = sideOf(battle, reason.sideId);
      if (battle.over) return `${side.name} is the last side standing.`;
      return `Only ${side.name} is left${lancesOf(side) > 0 ? ' on the table' : ''}.`;
    }
    case 'nobodyLeft':
      return 'Nobody has anything left on the table.';
    case 'roundLimit':
      return `The limit of round ${reason.round} is reached.`;
  }
}

function decided(battle: Battle): Pick<Result, 'winnerIds' | 'reason'> | undefined {
  if (battle.namedWinnerIds) return { winnerIds: battle.namedWinnerIds, reason: { key: 'named' } };
  if (isConceded(battle)) {
    const left = contendersOf(battle).filter(({ players }) => players.length > 0);
    return { winnerIds: left.map(({ id }) => id), reason: { key: 'conceded' } };
  }
  const verdict = verdictOf(battle);
  // Running out of rounds decides nothing where nobody kept a score.
  if (verdict && (verdict.condition.key !== 'roundLimit' || isScored(battle)))
    return { winnerIds: verdict.winnerIds, reason: verdict.condition };
  return isScored(battle) ? { winnerIds: leadersOf(battle), reason: { key: 'score' } } : undefined;
}

/** The result of a game that is over, or the one that ending it now would give. Undefined when there is none. */
export function resultOf(battle: Battle): Result | undefined {
  const found = decided(battle);
  if (!found || found.winnerIds.length === 0) return undefined;
  const { winnerIds, reason } = found;
  const outscored = reason.key === 'lastSide' && winnerIds.join() !== reason.sideId;
  const reasons: Reason[] = outscored ? [reason, { key: 'score' }] : [reason];
  return {
    winnerIds,
    reason,
    headline: headlineOf(battle, winnerIds),
    text: reasons.map((each) => describeReason(battle, each)).join(' '),
  };
}
