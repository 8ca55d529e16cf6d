/** The schemas of a game's format, as a command may send it and as it is stored. */
import { z } from 'zod';
import { line, whole } from '../../common/schemas.ts';
import {
  FORMAT_LIMITS,
  FORMAT_NUMBER_KEYS,
  FORMAT_NUMBERS,
  FORMAT_SWITCHES,
  type ForceFormat,
  type FormatNumber,
} from '../../rules/format/format.ts';
import * as stored from '../engine/stored.ts';

type Texts = Record<'name' | 'bannedSpecials' | 'unchecked', z.ZodType>;

function formatWith(texts: Texts, numberFor: (key: FormatNumber) => z.ZodType): z.ZodType<ForceFormat> {
  return z
    .strictObject({
      ...Object.fromEntries(FORMAT_NUMBER_KEYS.map((key) => [key, numberFor(key)])),
      ...Object.fromEntries(FORMAT_SWITCHES.map((key) => [key, z.boolean()])),
      ...texts,
    })
    .partial() as z.ZodType<ForceFormat>;
}

export const sentFormat = formatWith(
  {
    name: line(FORMAT_LIMITS.nameLength),
    bannedSpecials: z
      .array(line(FORMAT_LIMITS.specialLength).transform((code) => code.toUpperCase()))
      .max(FORMAT_LIMITS.bannedSpecials),
    unchecked: z.array(line(FORMAT_LIMITS.uncheckedLength)).max(FORMAT_LIMITS.unchecked),
  },
  (key) => whole(FORMAT_NUMBERS[key].min, FORMAT_NUMBERS[key].max),
);

const storedLines = z.array(line(500)).max(100);

export const storedFormat = formatWith(
  { name: stored.name, bannedSpecials: storedLines, unchecked: storedLines },
  () => whole(0, 999_999),
);
