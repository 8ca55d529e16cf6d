/** How a battle ends: a victory condition that is met, a side that concedes, and the result. */

import type { Battle } from '../battle.ts';
import type { Audience } from '../engine/audience.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import { areDistinct, findSide } from '../engine/lookup.ts';
import { type VictoryCondition, verdictOf } from '../scenario/victory.ts';
import { endingCommands } from './commands.ts';
import { type EndingState, endingEvents } from './events.ts';
import { describeReason, type Result, resultOf } from './result.ts';

interface Victory {
  condition: VictoryCondition;
  text: string;
}

/** Each field is left out while there is nothing to say. */
export interface EndingView {
  /** The victory condition that is met, while the game goes on. */
  victory?: Victory;
  /** What outsiders are told in its place, since they do not see the reserve that keeps a side in the battle. */
  outsidersVictory?: Victory;
  /** Of a game that is over, or as ending it now would give. */
  result?: Result;
  concededIds?: string[];
  /** The host has named the result, which may be that there is none. */
  resultNamed?: true;
}

const initial: EndingState = {
  concededIds: [],
  heldBackIds: [],
  namedWinnerIds: null,
  namedHighlights: { unit: null, moment: null },
};

function victoryFor(battle: Battle, audience: Audience): Victory | undefined {
  const condition = battle.over ? undefined : verdictOf(battle, audience)?.condition;
  return condition && { condition, text: describeReason(battle, condition) };
}

function view({ battle, audience }: Viewing): EndingView {
  const outsiders = victoryFor(battle, []);
  const victory = outsiders && audience.length > 0 ? victoryFor(battle, audience) : outsiders;
  const result = resultOf(battle);
  return {
    ...(victory && { victory }),
    ...(outsiders?.text !== victory?.text && { outsidersVictory: outsiders }),
    ...(result && { result }),
    ...(battle.concededIds.length > 0 && { concededIds: battle.concededIds }),
    ...(battle.namedWinnerIds && { resultNamed: true }),
  };
}

function flawIn(battle: Battle): string | undefined {
  const { concededIds, namedWinnerIds, over } = battle;
  const areSides = (ids: readonly string[]): boolean =>
    areDistinct(ids) && ids.every((id) => findSide(battle, id));
  if (!areSides(concededIds) || !areSides(namedWinnerIds ?? []))
    return 'the result names a side that is not there';
  return namedWinnerIds && !over ? 'a game that goes on has a result' : undefined;
}

export const ending = {
  initial,
  commands: endingCommands,
  events: endingEvents,
  after: {
    sideRemoved(battle): void {
      battle.concededIds = battle.concededIds.filter((sideId) => findSide(battle, sideId));
    },
  },
  view,
  flawIn,
} satisfies Concern;
