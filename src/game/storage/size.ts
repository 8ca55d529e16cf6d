/** How large a log is. Play and import hold it to the same limits, so every game exports to a file that imports. */
import type { Action } from '../engine/action.ts';

export interface Size {
  /** In a game file. */
  bytes: number;
  /** Objects, arrays and all that they hold. Memory goes by these more than by bytes. */
  values: number;
}

/** Like the bounds in engine/stored.ts, these may rise but never fall. */
export const MAX_SIZE = {
  /** The largest real action rolls back a whole game. */
  actionBytes: 2 * 1024 * 1024,
  actionValues: 200_000,
  /** Real play reaches the bytes before the values. */
  gameBytes: 50 * 1024 * 1024,
  gameValues: 4_000_000,
} as const;

export const NO_SIZE: Size = { bytes: 0, values: 0 };

/** Room for what a game file has around its actions. */
const ENVELOPE_BYTES = 64;

const encoder = new TextEncoder();

/** Counts no further than just past what an action may have. */
export function valuesIn(action: unknown): number {
  const values = [action];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const member of Array.isArray(value) ? value : Object.values(value))
      if (member !== undefined && values.push(member) > MAX_SIZE.actionValues) return values.length;
  }
  return values.length;
}

export function sizeOf(action: Action): Size {
  const json = JSON.stringify(action);
  const bytes = /[\u0080-\uffff]/.test(json) ? encoder.encode(json).length : json.length;
  // A comma follows it in the file.
  return { bytes: bytes + 1, values: valuesIn(action) };
}

export function plus(a: Size, b: Size): Size {
  return { bytes: a.bytes + b.bytes, values: a.values + b.values };
}

export function fitsAnAction({ bytes, values }: Size): boolean {
  return bytes <= MAX_SIZE.actionBytes && values <= MAX_SIZE.actionValues;
}

export function fitsAGame({ bytes, values }: Size): boolean {
  return bytes + ENVELOPE_BYTES <= MAX_SIZE.gameBytes && values <= MAX_SIZE.gameValues;
}
