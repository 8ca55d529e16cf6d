/** A whole game as one JSON file: its log, which holds no tokens or addresses. */

import { z } from 'zod';
import { type Action, FORMAT_VERSION } from './action.ts';
import { EVENTS, type GameEvent } from './events.ts';
import * as fields from './fields.ts';
import { advance, type Game, NO_GAME } from './game.ts';
import { LIMITS } from './limits.ts';
import { Play } from './play.ts';
import { malformed, Refusal } from './refusal.ts';
import { HOST } from './rights.ts';
import { flawIn } from './soundness.ts';
import { count } from './words.ts';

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
const subjects = z.array(z.string().max(128)).optional();
const storedAction = z.object({
  seq: fields.seq,
  at: fields.moment,
  by: z.object({ id: fields.id, name: fields.name }),
  round: fields.round,
  text: z.string().max(LIMITS.commandBytes),
  events: z.array(z.looseObject({ type: z.string() })),
  undoable: z.boolean(),
  reads: subjects,
  guards: subjects,
  unmasked: z.record(fields.newId, fields.seq).optional(),
});

/** A schema spends memory on every fault that it finds. The largest real action rolls back a whole game. */
function isOversized(action: unknown): boolean {
  const values = [action];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const member of Array.isArray(value) ? value : Object.values(value))
      if (values.push(member) > 2 * LIMITS.actions) return true;
  }
  return false;
}

function parseAction(input: unknown): Action | Refusal {
  if (isOversized(input)) return malformed('it is larger than any action of a game');
  const action = fields.parse(storedAction, input);
  if (action instanceof Refusal) return action;
  const events: GameEvent[] = [];
  for (const { type, ...rest } of action.events) {
    if (!Object.hasOwn(EVENTS, type)) return malformed(`there is no event "${type.slice(0, 40)}"`);
    const event = fields.parse<object>(EVENTS[type as GameEvent['type']].schema, rest);
    if (event instanceof Refusal) return malformed(`${type}.${event.message}`);
    events.push({ type, ...event } as GameEvent);
  }
  return { ...action, events };
}

function replay(game: Game, action: Action): Game | Refusal {
  if (action.seq === 1 && action.undoable) return malformed('it is not the setup of a game');
  try {
    const next = advance(game, action);
    // The reports take memory for every round.
    if (next.battle.round > action.seq) return malformed('it has begun more rounds than it has actions');
    const flaw = flawIn(next.battle);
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
  if (!Array.isArray(file.actions) || file.actions.length === 0 || file.actions.length > LIMITS.actions) {
    return malformed(`A game file holds from 1 to ${count(LIMITS.actions, 'action')}.`);
  }

  const actions: Action[] = [];
  const damaged = (refusal: Refusal): Refusal =>
    malformed(`The game file is damaged at action ${actions.length + 1}: ${refusal.message}`);
  let game = NO_GAME;
  for (const entry of file.actions) {
    const action = parseAction(entry);
    if (action instanceof Refusal) return damaged(action);
    const next = replay(game, action);
    if (next instanceof Refusal) return damaged(next);
    game = next;
    actions.push(action);
    yield;
  }
  // A full game takes no further action, or its next export would be too long to import.
  if (actions.length === LIMITS.actions) return actions;
  const play = new Play(game, { actor: HOST, now, rollDie });
  play.emit({ type: 'imported' });
  return [...actions, play.toAction('The game was imported', false)];
}
