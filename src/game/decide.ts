import { z } from 'zod';
import { conflict, malformed, Refusal } from '../common/refusal.ts';
import { parse } from '../common/schemas.ts';
import { atOnce, type Steps } from '../common/steps.ts';
import { count } from '../common/words.ts';
import { clockOf } from './clock/time.ts';
import type { Command } from './concerns.ts';
import { COMMANDS, ENGINE } from './concerns.ts';
import type { Action } from './engine/action.ts';
import type { CommandKind } from './engine/command.ts';
import { LIMITS } from './engine/limits.ts';
import { type Circumstances, Play } from './engine/play.ts';
import { mayPlay, NOT_SEATED } from './engine/rights.ts';
import { advancing, type Game } from './game.ts';
import { settle } from './turns/settle.ts';

const typed = z.looseObject({ type: z.string('must name a command') }, 'A command must be a JSON object.');

export function parseCommand(input: unknown): Command | Refusal {
  const tagged = parse(typed, input);
  if (tagged instanceof Refusal) return tagged;
  const { type, ...rest } = tagged;
  if (!Object.hasOwn(COMMANDS, type)) return malformed(`type: there is no command "${type.slice(0, 40)}"`);
  const fields = parse<object>(COMMANDS[type as Command['type']].schema, rest);
  return fields instanceof Refusal ? fields : ({ type, ...fields } as Command);
}

export interface Decision {
  action: Action;
  /** The game after it. */
  game: Game;
}

/** What a command comes to, or the reason why not. It changes nothing. */
export function decide(game: Game, command: Command, circumstances: Circumstances): Decision | Refusal {
  return atOnce(deciding(game, command, circumstances));
}

/** The same in steps, since a roll-back or a redo may fold most of a game again. */
export function* deciding(
  game: Game,
  { type, ...fields }: Command,
  circumstances: Circumstances,
): Steps<Decision | Refusal> {
  const kind: CommandKind<unknown> = COMMANDS[type];
  const play = new Play(ENGINE, game, circumstances, kind.right);
  if (!mayPlay(play.who)) return NOT_SEATED;
  if (game.seq >= LIMITS.actions) {
    const limit = count(LIMITS.actions, 'action');
    return conflict('limit', `This game has reached its limit of ${limit}. Use "Play again" for a new one.`);
  }
  if (game.battle.over && !kind.afterEnd)
    return conflict('gameOver', 'The game is over. Undo its end to play on.');

  const outcome = play.refuseFor({}) ?? kind.run(play, fields);
  if (outcome instanceof Refusal) return outcome;
  if (kind.resumes && clockOf(play).state === 'paused') play.emit({ type: 'resumed' });
  if (!kind.permanent) settle(play);
  const action = play.toAction(outcome, !kind.permanent);
  return { action, game: yield* advancing(game, action, play.battle) };
}
