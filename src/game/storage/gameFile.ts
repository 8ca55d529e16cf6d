/** A whole game as one JSON file: its log, which holds no tokens or addresses. */

import { z } from 'zod';
import { malformed, Refusal } from '../../common/refusal.ts';
import type { Steps } from '../../common/steps.ts';
import { count } from '../../common/words.ts';
import { ENGINE } from '../concerns.ts';
import type { Action } from '../engine/action.ts';
import { LIMITS } from '../engine/limits.ts';
import { Play } from '../engine/play.ts';
import { HOST } from '../engine/rights.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { advancing, type Game, NO_GAME } from '../game.ts';
import { FORMAT_VERSION, OVERSIZED, parseAction } from './action.ts';
import { fitsAGame, fitsAnAction, NO_SIZE, plus, sizeOf } from './size.ts';

const FORMAT = 'lancecall-game';

export interface GameFile {
  format: typeof FORMAT;
  version: number;
  actions: readonly Action[];
}

export function toGameFile(actions: readonly Action[]): GameFile {
  return { format: FORMAT, version: FORMAT_VERSION, actions };
}

export const TOO_MANY_VALUES: Refusal = malformed(
  'This is not a Lancecall game file: it holds far more values than any game does.',
);

export function damagedAt(seq: number, { message }: Refusal): Refusal {
  return malformed(`The game file is damaged at action ${seq}: ${message}`);
}

/** Gives the action that an entry of a file's `actions` stands for, or a refusal. */
export type ReadAction = (entry: unknown) => unknown;

const header = z.looseObject({ format: z.literal(FORMAT) });
/** The game after an action that may not be sound. */
export function* replayChecked(game: Game, action: Action): Steps<Game | Refusal> {
  if (action.seq === 1 && action.undoable) return malformed('it is not the setup of a game');
  try {
    const next = yield* advancing(game, action);
    // The reports take memory for every round.
    if (next.battle.round > action.seq) return malformed('it has begun more rounds than it has actions');
    const flaw = ENGINE.flawIn(next.battle);
    return flaw ? malformed(flaw) : next;
  } catch (error) {
    return malformed(error instanceof Error ? error.message : String(error));
  }
}

/** The checked log of a game file, with one more action that opens it paused. */
export function* checkGameFile(
  input: unknown,
  now: number,
  rollDie: () => number,
  read: ReadAction = (entry) => entry,
): Steps<Action[] | Refusal> {
  const file = header.safeParse(input).data;
  if (!file) return malformed('This is not a Lancecall game file. Use one made by "Export" in Game options.');
  if (typeof file.version !== 'number' || !Number.isInteger(file.version) || file.version < 1)
    return malformed('The game file is damaged: its version must be a whole number, 1 or more.');
  if (file.version > FORMAT_VERSION) {
    const message = `This file is in format ${file.version}, and this server reads up to format ${FORMAT_VERSION}.`;
    return new Refusal('malformed', 'newerFormat', `${message} Update Lancecall to import it.`);
  }
  if (
    !Array.isArray(file.actions) ||
    file.actions.length === 0 ||
    file.actions.length > STORED_LIMITS.actions
  ) {
    return malformed(`A game file holds from 1 to ${count(STORED_LIMITS.actions, 'action')}.`);
  }

  const actions: Action[] = [];
  const damaged = (refusal: Refusal): Refusal => damagedAt(actions.length + 1, refusal);
  let game = NO_GAME;
  let size = NO_SIZE;
  for (const entry of file.actions) {
    const unchecked = read(entry);
    const action = unchecked instanceof Refusal ? unchecked : parseAction(unchecked, file.version);
    if (action instanceof Refusal) return damaged(action);
    const added = sizeOf(action);
    if (!fitsAnAction(added)) return damaged(OVERSIZED);
    size = plus(size, added);
    if (!fitsAGame(size)) return malformed('This file holds more than any game may.');
    const next = yield* replayChecked(game, action);
    if (next instanceof Refusal) return damaged(next);
    game = next;
    actions.push(action);
    yield;
  }
  const play = new Play(ENGINE, game, { actor: HOST, now, rollDie });
  play.emit({ type: 'imported' });
  const imported = play.toAction('The game was imported', false);
  // A full game takes no further action, or its next export would be too long to import.
  const isFull = actions.length >= LIMITS.actions || !fitsAGame(plus(size, sizeOf(imported)));
  return isFull ? actions : [...actions, imported];
}
