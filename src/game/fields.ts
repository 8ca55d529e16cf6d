/** The schemas of fields that many commands and events share, and the one way to check input against a schema. */
import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { malformed, type Refusal } from './refusal.ts';

const graphemes = new Intl.Segmenter();

/** Even a long emoji takes fewer code units than this, so a longer text needs no counting. */
const UNITS_PER_CHARACTER = 16;

function fits(text: string, characters: number): boolean {
  if (text.length <= characters) return true;
  return text.length <= characters * UNITS_PER_CHARACTER && [...graphemes.segment(text)].length <= characters;
}

/** One line of text in any script, counted in characters as a reader sees them. */
export function line(characters: number): z.ZodType<string, string> {
  return z
    .string('must be text')
    .trim()
    .min(1, 'must not be empty')
    .refine((text) => fits(text, characters), `must be at most ${characters} characters`)
    .refine((text) => !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(text), 'must be one line of printable text');
}

export function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number(error).int(error).min(min, error).max(max, error);
}

export const id = z.string('must be an id').min(1, 'must be an id').max(64, 'must be an id');
/** An id that the game made, and that may therefore serve as an object's key. */
export const newId = z.string().regex(/^[a-z]\d+(-\d+)?$/);
export const name = line(LIMITS.nameLength);
export const color = z
  .string('must be a colour like #aa3300')
  .regex(/^#[0-9a-f]{6}$/i, 'must be a colour like #aa3300');
export const identity = z.strictObject({ name, color });
export const lances = whole(0, LIMITS.lancesPerPlayer);
export const initiativeBonus = whole(-LIMITS.initiativeBonus, LIMITS.initiativeBonus);
export const flag = z.boolean().optional();
const INCHES = `must be from 0 to ${LIMITS.inches} inches`;
export const inches = z.number(INCHES).min(0, INCHES).max(LIMITS.inches, INCHES);
export const seq = whole(0, Number.MAX_SAFE_INTEGER);
export const round = whole(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, as far as a `Date` goes. */
export const moment = whole(0, 8.64e15);
export const milliseconds = z.number().min(0);

/** The total of two real dice, or `"roll"` to have the server roll them. */
export const twoDice = z.union(
  [whole(2, 12), z.literal('roll')],
  'must be a 2D6 total from 2 to 12, or "roll"',
);
export type TwoDice = z.infer<typeof twoDice>;

/** A union that is told apart by which key is there, so that an error names the field at fault and not the union. */
export function either<Keyed extends Record<string, z.ZodType>, Other extends z.ZodType>(
  keyed: Keyed,
  otherwise: Other,
): z.ZodType<z.infer<Keyed[keyof Keyed]> | z.infer<Other>> {
  return z.unknown().transform((input, context) => {
    const key = Object.keys(keyed).find(
      (name) => typeof input === 'object' && input !== null && name in input,
    );
    const result = (keyed[key ?? ''] ?? otherwise).safeParse(input);
    for (const { path, message } of result.error?.issues ?? [])
      context.issues.push({ code: 'custom', path, message, input });
    return result.data as z.infer<Keyed[keyof Keyed]> | z.infer<Other>;
  });
}

const MAX_MESSAGE_LENGTH = 300;

/** The checked value, or a refusal that names the first field at fault. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): T | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const path = issue?.path.join('.');
  return malformed(`${path ? `${path}: ` : ''}${issue?.message}`.slice(0, MAX_MESSAGE_LENGTH));
}
