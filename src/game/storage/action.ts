/** An action as it is stored: in a row of a database, or in a game file. */
import { z } from 'zod';
import { malformed, Refusal } from '../../common/refusal.ts';
import { parse } from '../../common/schemas.ts';
import type { GameEvent } from '../battle.ts';
import { ENGINE } from '../concerns.ts';
import type { Action, Amendment } from '../engine/action.ts';
import * as stored from '../engine/stored.ts';
import { MAX_SIZE, valuesIn } from './size.ts';

/** Turns an action of one format into one of the next. It is given unchecked JSON. */
export type Upgrade = (action: unknown) => unknown;

/**
 * The first takes format 1 to format 2, and so on. Add one whenever a stored event changes in a way that its old
 * form no longer fits. A new optional field needs none. Released entries never change.
 */
const UPGRADES: readonly Upgrade[] = [];

export const FORMAT_VERSION: number = UPGRADES.length + 1;

/** An action that was stored in `format`, as today's release would have stored it. Rows and files both come through here. */
export function upgradeAction(action: unknown, format: number, upgrades = UPGRADES): unknown {
  return upgrades.slice(format - 1).reduce((older, upgrade) => upgrade(older), action);
}

/** A subject may hold the names of two paper units. */
const subjects = z.array(stored.sentence).optional();
const text = z.string().max(MAX_SIZE.actionBytes);
const events = z.array(z.looseObject({ type: z.string() }));

const storedAction = z.object({
  seq: stored.count,
  at: stored.moment,
  by: z.object({ id: stored.id, name: stored.name }),
  round: stored.count,
  text,
  events,
  undoable: z.boolean(),
  reads: subjects,
  guards: subjects,
  unmasked: z.record(stored.newId, stored.count).optional(),
  amendments: z.array(z.object({ seq: stored.count, text, events })).optional(),
});

export const OVERSIZED: Refusal = malformed('it is larger than any action of a game');

function parseEvents(unchecked: z.infer<typeof events>): GameEvent[] | Refusal {
  const checked: GameEvent[] = [];
  for (const { type, ...rest } of unchecked) {
    const kind = ENGINE.events.get(type);
    if (!kind) return malformed(`there is no event "${type.slice(0, 40)}"`);
    const event = parse(kind.schema, rest);
    if (event instanceof Refusal) return malformed(`${type}.${event.message}`);
    checked.push({ type, ...(event as object) } as GameEvent);
  }
  return checked;
}

/** Upgrades and checks an action from outside. */
export function parseAction(input: unknown, format: number): Action | Refusal {
  // A schema spends memory on every fault that it finds.
  if (valuesIn(input) > MAX_SIZE.actionValues) return OVERSIZED;
  const parsed = parse(storedAction, upgradeAction(input, format));
  if (parsed instanceof Refusal) return parsed;
  const { amendments: unchecked = [], ...action } = parsed;
  const amendments: Amendment[] = [];
  for (const amendment of unchecked) {
    const events = parseEvents(amendment.events);
    if (events instanceof Refusal) return events;
    amendments.push({ ...amendment, events });
  }
  const events = parseEvents(action.events);
  return events instanceof Refusal
    ? events
    : { ...action, events, ...(amendments.length > 0 && { amendments }) };
}
