/** A whole game as one JSON file: its log, which holds no tokens or addresses. */

import { z } from 'zod';
import { malformed, Refusal } from '../../common/refusal.ts';
import { count } from '../../common/words.ts';
import { ENGINE } from '../concerns.ts';
import type { Action } from '../engine/action.ts';
import { LIMITS } from '../engine/limits.ts';
import { Play } from '../engine/play.ts';
import { HOST } from '../engine/rights.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { advance, type Game, NO_GAME } from '../game.ts';
import { FORMAT_VERSION, parseAction } from './action.ts';

const FORMAT = 'lancecall-game';

export interface GameFile {
  format: typeof FORMAT;
  version: number;
  actions: readonly Action[];
}

export function toGameFile(actions: readonly Action[]): GameFile {
  return { format: FORMAT, version: FORMAT_VERSION, actions };
}

const header = z.looseObject({ format: z.literal(FORMAT) });
function replay(game: Game, action: Action): Game | Refusal {
  if (action.seq === 1 && action.undoable) return malformed('it is not the setup of a game');
  try {
    const next = advance(game, action);
    // The reports take memory for every round.
    if (next.battle.round > action.seq) return malformed('it has begun more rounds than it has actions');
    const flaw = ENGINE.flawIn(next.battle);
    return flaw ? malformed(flaw) : next;
  } catch (error) {
    return malformed(error instanceof Error ? error.message : String(error));
  }
}

/** The checked log of a game file, with one more action that opens it paused. It yields after each action. */
export function* checkGameFile(
  input: unknown,
  now: number,
  rollDie: () => number,
): Generator<void, Action[] | Refusal> {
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
  const damaged = (refusal: Refusal): Refusal =>
    malformed(`The game file is damaged at action ${actions.length + 1}: ${refusal.message}`);
  let game = NO_GAME;
  for (const entry of file.actions) {
    const action = parseAction(entry, file.version);
    if (action instanceof Refusal) return damaged(action);
    const next = replay(game, action);
    if (next instanceof Refusal) return damaged(next);
    game = next;
    actions.push(action);
    yield;
  }
  // A full game takes no further action, or its next export would be too long to import.
  if (actions.length >= LIMITS.actions) return actions;
  const play = new Play(ENGINE, game, { actor: HOST, now, rollDie });
  play.emit({ type: 'imported' });
  return [...actions, play.toAction('The game was imported', false)];
}
