import type { Action } from '../action.ts';
import { SUBJECT } from '../event.ts';
import { footprintOf } from '../events.ts';

function provides(action: Action): string[] {
  return action.events.map(footprintOf).flatMap(({ changes = [], joins = [] }) => [...changes, ...joins]);
}

function needs(action: Action): string[] {
  const touched = action.events
    .map(footprintOf)
    .flatMap(({ changes = [], reads = [] }) => [...changes, ...reads]);
  return [...touched, ...(action.reads ?? [])];
}

/** The first of the `later` actions that keeps `action` from being undone alone: it depends on it, or left its phase. */
export function firstObstacle(action: Action, later: readonly Action[]): Action | undefined {
  const provided = new Set(provides(action));
  return later.find(
    (other) =>
      provides(other).includes(SUBJECT.phase) || needs(other).some((subject) => provided.has(subject)),
  );
}
