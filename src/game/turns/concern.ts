/** Rounds, phases and whose turn it is. It knows only each player's counts, and reaches the rest through the concerns' hooks. */

import type { Battle } from '../battle.ts';
import type { Concern } from '../engine/concern.ts';
import { allPlayers, areDistinct, findPlayer, findSide } from '../engine/lookup.ts';
import { isMoving } from '../engine/phases.ts';
import { turnEvents } from './events.ts';
import { stillToRoll } from './initiative.ts';
import { roundCommands } from './roundCommands.ts';
import type { TurnsState } from './state.ts';
import { readyLances } from './turn.ts';
import { turnCommands } from './turnCommands.ts';
import { turnsView } from './view.ts';

const initial: TurnsState = {
  round: 0,
  phase: 'setup',
  deploying: false,
  deploymentMs: null,
  over: false,
  initiative: { attempt: 0, ranks: [], rolls: {} },
  order: [],
  steps: [],
  steplessIds: [],
  turns: [],
  doneIds: [],
  times: {},
};

function flawIn(battle: Battle): string | undefined {
  const { sides, turns, order, steps, phase } = battle;
  const isSide = (sideId: string): boolean => findSide(battle, sideId) !== undefined;
  if (!areDistinct([...sides, ...allPlayers(battle), ...turns].map(({ id }) => id)))
    return 'an id is used twice';
  if (order.length !== sides.length || !areDistinct(order) || !order.every(isSide))
    return 'the order of sides is broken';
  if (!steps.every(({ sideId }) => isSide(sideId))) return 'a step belongs to no side';
  for (const { playerId, lances } of turns) {
    if (!findPlayer(battle, playerId) || lances > readyLances(battle, playerId))
      return 'a turn cannot be played';
  }
  if (!areDistinct(turns.map(({ playerId }) => playerId))) return 'a player has two turns';
  if (turns.length > 0 !== (isMoving(battle) || phase === 'combat')) return 'the turns do not fit the phase';
  if (battle.deploying && phase !== 'setup') return 'a deployment goes on into a round';
  if (phase === 'initiative' && stillToRoll(battle).length === 0) return 'Initiative waits for nobody';
  return undefined;
}

export const turns = {
  initial,
  commands: { ...roundCommands, ...turnCommands },
  events: turnEvents,
  view: turnsView,
  flawIn,
} satisfies Concern;
