/** Loose access to other tools' JSON. Values become text, so that they meet the same checks as a spreadsheet's. */

import { occursOver } from '../../common/text.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { badFile, TOO_MANY_VALUES } from '../refusal.ts';

export type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function objectOf(value: unknown): Json {
  return isObject(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function scalarText(value: unknown): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'object' ? '{…}' : String(value);
}

/** A list is joined, which also mends specials that were split at a comma inside parentheses. */
export function textOf(value: unknown, separator = ','): string {
  return Array.isArray(value) ? value.map(scalarText).join(separator) : scalarText(value);
}

/** The value of each key as text, under our name for it. */
export function textsOf<Field extends string>(
  source: Json,
  keys: Record<Field, string>,
): Record<Field, string> {
  const texts = Object.entries<string>(keys).map(([field, key]) => [field, textOf(source[key])]);
  return Object.fromEntries(texts) as Record<Field, string>;
}

export function isTrue(value: unknown): boolean {
  return value === true || value === 1 || value === 'true';
}

/** Engines word their errors differently, and only some give a position. */
function placeOf(error: unknown, text: string): string {
  const position = /position (\d+)/.exec(String(error))?.[1];
  return position ? ` at line ${text.slice(0, Number(position)).replace(/[^\n]+/g, '').length + 1}` : '';
}

export function parseJson(text: string): unknown {
  if (occursOver(text, ',{[', FORCE_LIMITS.values)) return TOO_MANY_VALUES;
  try {
    return JSON.parse(text);
  } catch (error) {
    return badFile(
      'broken',
      `The JSON is broken or cut short${placeOf(error, text)}, so export it again or copy all of it.`,
    );
  }
}
