import { z } from 'zod';
import type { Battle } from '../battle.ts';

/**
 * What an event touches, for deciding whether an earlier action can be undone alone.
 * Subjects are ids, or the names in `SUBJECT`.
 */
export interface Footprint {
  /** What it changes. It also depends on earlier changes to these. */
  changes?: readonly string[];
  /** What it depends on without changing it. */
  reads?: readonly string[];
  /** Groups that it belongs to. Others may read a group, but its members do not depend on each other. */
  joins?: readonly string[];
}

export const SUBJECT = {
  phase: 'phase',
  sides: 'sides',
  settings: 'settings',
  reminders: 'reminders',
  anyTurn: 'anyTurn',
  anyRoster: 'anyRoster',
  departure: 'departure',
  openedTurn: 'openedTurn',
  anyField: 'anyField',
  weather: 'weather',
  scenario: 'scenario',
  firesSettled: 'firesSettled',
} as const;

/** A side's list of players is a subject of its own, so that renaming the side depends on no roster edit. */
export function listOf(sideId: string): string {
  return `${sideId}.players`;
}

export function secretOf(sideId: string): string {
  return `${sideId}.secret`;
}

export interface EventKind<E> {
  schema: z.ZodType<E>;
  /** Changes a draft of the battle. It never rolls or judges: the event holds the outcome. */
  apply(battle: Battle, event: E): void;
  footprint(event: E): Footprint;
}

export function event<Shape extends z.ZodRawShape>(
  shape: Shape,
  kind: Omit<EventKind<z.infer<z.ZodObject<Shape>>>, 'schema'>,
): EventKind<z.infer<z.ZodObject<Shape>>> {
  return { schema: z.object(shape), ...kind };
}

/** The `apply` of an event that is only a record. */
export function leaveAlone(): void {}

/** An event about the clocks, the history or the access settings, which leaves the battle alone. */
export function outsideEvent<Shape extends z.ZodRawShape>(
  shape: Shape,
): EventKind<z.infer<z.ZodObject<Shape>>> {
  return event(shape, { apply: leaveAlone, footprint: () => ({}) });
}

/** The union of `{ type, ...fields }` for a table of things that each have a schema. */
export type Tagged<Table extends Record<string, { schema: z.ZodType }>> = {
  [Type in keyof Table]: { type: Type } & FieldsOf<z.infer<Table[Type]['schema']>>;
}[keyof Table];

/** Zod types an object without fields as one that forbids every key, `type` included. */
type FieldsOf<T> = string extends keyof T ? unknown : T;
