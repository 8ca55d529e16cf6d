import { create } from 'mutative';
import type { Battle } from './battle.ts';
import { clockEvents } from './clock/events.ts';
import { combatEvents } from './combat/events.ts';
import { type EventKind, type Footprint, leaveAlone, type Tagged } from './event.ts';
import { fieldEvents } from './field/events.ts';
import { historyEvents } from './history/events.ts';
import { rosterEvents } from './roster/events.ts';
import { settingsEvents } from './settings/events.ts';
import { turnEvents } from './turns/events.ts';
import { unitEvents } from './units/events.ts';

export const EVENTS = {
  ...rosterEvents,
  ...turnEvents,
  ...unitEvents,
  ...combatEvents,
  ...fieldEvents,
  ...settingsEvents,
  ...clockEvents,
  ...historyEvents,
};

export type GameEvent = Tagged<typeof EVENTS>;

function kindOf(event: GameEvent): EventKind<unknown> {
  return EVENTS[event.type];
}

/** `structuredClone` takes longer than all the rest of applying an event. */
function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** The battle after the events. It shares every part that they leave alone. */
export function applyEvents(battle: Battle, events: readonly GameEvent[]): Battle {
  const changing = events.filter((event) => kindOf(event).apply !== leaveAlone);
  if (changing.length === 0) return battle;
  return create(battle, (draft) => {
    // An event's arrays and objects become part of the draft, where a later event would change them in place.
    for (const event of copyOf(changing)) kindOf(event).apply(draft, event);
  });
}

export function footprintOf(event: GameEvent): Footprint {
  return kindOf(event).footprint(event);
}
