/** A whole game's commands, worked out beforehand, so that the load generator does no more for Lancecall than for the others. */

import { Refusal } from '../src/common/refusal.ts';
import type { Command } from '../src/game/concerns.ts';
import { decide } from '../src/game/decide.ts';
import type { Action } from '../src/game/engine/action.ts';
import { HOST } from '../src/game/engine/rights.ts';
import { advance, NO_GAME } from '../src/game/game.ts';
import { createGame } from '../src/game/setup.ts';
import { viewOf } from '../src/game/view.ts';
import { type Kind, openingCommands, Script, SETUP } from './battle.ts';

const LENGTH = 20_500;

export interface RecordedTap {
  kind: Kind;
  playerId: string;
  frame: string;
}

/** The same command with the dice that it came to, as if they had been rolled on the table. */
function withDice(command: Command, { events }: Action): Command {
  if (command.type === 'attack') {
    const rolls = events
      .find((event) => event.type === 'attackMade')
      ?.rolls.map(({ purpose, total }) => ({ purpose, total }));
    return { ...command, rolls, rollRest: undefined };
  }
  if (command.type !== 'setInitiative') return command;
  const rolled = events.filter((event) => event.type === 'initiativeRolled');
  return { ...command, rolls: Object.fromEntries(rolled.map(({ sideId, dice }) => [sideId, dice])) };
}

function record(): RecordedTap[] {
  const script = new Script();
  const circumstances = { actor: HOST, now: 0, rollDie: (): number => script.rollDie() };
  let game = advance(NO_GAME, createGame(SETUP, 0, circumstances.rollDie));
  const run = (command: Command): Command => {
    const decision = decide(game, command, circumstances);
    if (decision instanceof Refusal) throw new Error(decision.message);
    game = decision.game;
    return withDice(command, decision.action);
  };
  for (const command of openingCommands(viewOf(game, [], 0))) run(command);
  return Array.from({ length: LENGTH }, (_, index) => {
    const { kind, playerId, command } = script.next(viewOf(game, [], 0));
    return { kind, playerId, frame: JSON.stringify({ id: `command-${index}`, ...run(command) }) };
  });
}

let recorded: RecordedTap[] | undefined;

/** Ids are made from action numbers, so one recording fits every game that is opened in the same way. */
export function recording(): readonly RecordedTap[] {
  recorded ??= record();
  return recorded;
}
