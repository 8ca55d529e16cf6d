/** A whole game's commands, worked out beforehand, so that the load generator does no more for Lancecall than for the others. */

import { Refusal } from '../src/common/refusal.ts';
import type { Command } from '../src/game/concerns.ts';
import { decide } from '../src/game/decide.ts';
import type { Action } from '../src/game/engine/action.ts';
import { HOST } from '../src/game/engine/rights.ts';
import { advance, NO_GAME } from '../src/game/game.ts';
import { createGame } from '../src/game/setup.ts';
import { type GameFile, toGameFile } from '../src/game/storage/gameFile.ts';
import { type View, viewOf } from '../src/game/view.ts';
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

/** Plays the benchmark's game for as long as `goOn` says, which is asked before each tap. */
function record(goOn: (view: View, taps: number) => boolean): { taps: RecordedTap[]; log: Action[] } {
  const script = new Script();
  const circumstances = { actor: HOST, now: 0, rollDie: (): number => script.rollDie() };
  const setup = createGame(SETUP, 0, circumstances.rollDie);
  const log = [setup];
  let game = advance(NO_GAME, setup);
  const run = (command: Command): Command => {
    const decision = decide(game, command, circumstances);
    if (decision instanceof Refusal) throw new Error(decision.message);
    game = decision.game;
    log.push(decision.action);
    return withDice(command, decision.action);
  };
  for (const command of openingCommands(viewOf(game, [], 0))) run(command);
  const taps: RecordedTap[] = [];
  for (let view = viewOf(game, [], 0); goOn(view, taps.length); view = viewOf(game, [], 0)) {
    const { kind, playerId, command } = script.next(view);
    taps.push({ kind, playerId, frame: JSON.stringify({ id: `command-${taps.length}`, ...run(command) }) });
  }
  return { taps, log };
}

/** The game with at least so many actions, stopped where a turn of Movement has just come up. */
export function recordedFile(actions: number): GameFile {
  const atTurn = ({ phase, turns }: View): boolean => phase === 'movement' && turns[0]?.started === false;
  return toGameFile(record((view) => view.seq < actions || !atTurn(view)).log);
}

let recorded: RecordedTap[] | undefined;

/** Ids are made from action numbers, so one recording fits every game that is opened in the same way. */
export function recording(): readonly RecordedTap[] {
  recorded ??= record((_view, taps) => taps < LENGTH).taps;
  return recorded;
}
