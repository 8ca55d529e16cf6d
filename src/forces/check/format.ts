import { oneLine, shorten } from '../../common/text.ts';
import {
  FORMAT_LIMITS,
  FORMAT_NUMBER_KEYS,
  FORMAT_NUMBERS,
  FORMAT_SWITCHES,
  type ForceFormat,
} from '../../rules/format/format.ts';
import { isObject, isTrue, listOf, textOf } from '../input/json.ts';
import { type Note, Problem, readWhole } from './reading.ts';

function readList(
  texts: readonly string[],
  most: number,
  length: number,
  what: string,
  note: Note,
): string[] {
  const lines = [...new Set(texts.map(oneLine).filter((line) => line !== ''))];
  const kept = lines.slice(0, most).map((line) => shorten(line, length));
  if (kept.join() !== lines.join()) note(`It holds ${most} ${what} of up to ${length} characters each.`);
  return kept;
}

/** Reads a format from a saved force, or from a form. What is out of range is left out, with a note. */
export function readForceFormat(json: unknown, note: Note): ForceFormat | undefined {
  if (!isObject(json)) return undefined;
  const format: ForceFormat = {};
  const name = shorten(oneLine(textOf(json.name)), FORMAT_LIMITS.nameLength);
  if (name !== '') format.name = name;
  for (const key of FORMAT_NUMBER_KEYS) {
    const text = oneLine(textOf(json[key]));
    if (text === '') continue;
    const value = readWhole(text, FORMAT_NUMBERS[key]);
    if (value instanceof Problem) note(value.message);
    else format[key] = value;
  }
  for (const key of FORMAT_SWITCHES) if (isTrue(json[key])) format[key] = true;

  const { bannedSpecials, specialLength, unchecked, uncheckedLength } = FORMAT_LIMITS;
  const codes = textOf(json.bannedSpecials)
    .toUpperCase()
    .split(/[\s,;]+/);
  const banned = readList(codes, bannedSpecials, specialLength, 'banned specials', note);
  if (banned.length > 0) format.bannedSpecials = banned;
  const sentences = listOf(json.unchecked).map((line) => textOf(line));
  const rules = readList(sentences, unchecked, uncheckedLength, 'unchecked rules', note);
  if (rules.length > 0) format.unchecked = rules;
  return format;
}
