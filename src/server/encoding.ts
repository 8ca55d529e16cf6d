/** Turns answers into JSON. A long one is written in slices, since a view or a report can run to megabytes. */
import type { Steps } from '../common/steps.ts';
import type { Hold } from './limits/buffers.ts';

const SHORT_LENGTH: number = 16 * 1024;
const CHUNK_LENGTH: number = 64 * 1024;
const LENGTH_A_VALUE = 8;

/** What is left of `budget` after roughly the value's JSON. It stops looking once that is below zero. */
function leftAfter(value: unknown, budget: number): number {
  let left = budget - LENGTH_A_VALUE - (typeof value === 'string' ? value.length : 0);
  if (typeof value !== 'object' || value === null) return left;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    if (left < 0) break;
    left = leftAfter(member, left);
  }
  return left;
}

/** Whether it can be written in one go, and kept without being counted. */
export function isShort(value: unknown): boolean {
  return leftAfter(value, SHORT_LENGTH) >= 0;
}

function* piecesOf(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null || isShort(value)) {
    yield JSON.stringify(value) ?? 'null';
    return;
  }
  const isList = Array.isArray(value);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [key, member] of isList ? value.entries() : Object.entries(value)) {
    if (!isList && member === undefined) continue;
    yield isList ? separator : `${separator}${JSON.stringify(key)}:`;
    yield* piecesOf(member);
    separator = ',';
  }
  yield isList ? ']' : '}';
}

export function lengthOf(chunks: readonly Buffer[]): number {
  return chunks.reduce((sum, { length }) => sum + length, 0);
}

/** The bytes of `JSON.stringify`, counted in `hold` as they are made. Undefined when the hold cannot take them. */
export function* encoding(value: unknown, hold: Hold): Steps<Buffer[] | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  let text = '';
  const flush = (): boolean => {
    const chunk = Buffer.from(text);
    chunks.push(chunk);
    bytes += chunk.length;
    text = '';
    return hold.resize(bytes);
  };
  for (const piece of piecesOf(value)) {
    text += piece;
    if (text.length < CHUNK_LENGTH) continue;
    if (!flush()) return undefined;
    yield;
  }
  return flush() ? chunks : undefined;
}
