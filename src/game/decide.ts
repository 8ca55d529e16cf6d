import type { Action } from './action.ts';
import type { CommandKind } from './command.ts';
import { COMMANDS, type Command } from './commands.ts';
import { advanceTo, type Game } from './game.ts';
import { LIMITS } from './limits.ts';
import { type Circumstances, Play } from './play.ts';
import { conflict, Refusal } from './refusal.ts';
import { mayPlay, NOT_SEATED } from './rights.ts';
import { settle } from './turns/settle.ts';
import { count } from './words.ts';

export interface Decision {
  action: Action;
  /** The game after it. */
  game: Game;
}

/** What a command comes to, or the reason why not. It changes nothing. */
export function decide(
  game: Game,
  { type, ...fields }: Command,
  circumstances: Circumstances,
): Decision | Refusal {
  const kind: CommandKind<unknown> = COMMANDS[type];
  const play = new Play(game, circumstances);
  if (!mayPlay(play.who)) return NOT_SEATED;
  if (game.seq >= LIMITS.actions) {
    const limit = count(LIMITS.actions, 'action');
    return conflict('limit', `This game has reached its limit of ${limit}. Use "Play again" for a new one.`);
  }
  if (game.battle.over && !kind.afterEnd)
    return conflict('gameOver', 'The game is over. Undo its end to play on.');

  const outcome = kind.run(play, fields);
  if (outcome instanceof Refusal) return outcome;
  if (kind.resumes && play.clock.state === 'paused') play.emit({ type: 'resumed' });
  if (!kind.permanent) settle(play);
  const action = play.toAction(outcome, !kind.permanent);
  return { action, game: advanceTo(game, action, play.battle) };
}
