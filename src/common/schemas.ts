/** Building blocks for schemas, and the one way to check input against one. */
import { z } from 'zod';
import type { Refusal } from './refusal.ts';
import { malformed } from './refusal.ts';
import { fitsIn } from './text.ts';

/**
 * The shape of an object schema for `T`. It must name every field, the optional ones too, which `z.ZodType<T>` does
 * not notice.
 */
export type ShapeOf<T> = { [Key in keyof Required<T>]: z.ZodType<T[Key]> };

/** One line of text in any script, counted in characters as a reader sees them. */
export function line(characters: number): z.ZodType<string, string> {
  return z
    .string('must be text')
    .trim()
    .min(1, 'must not be empty')
    .refine((text) => fitsIn(text, characters), `must be at most ${characters} characters`)
    .refine((text) => !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(text), 'must be one line of printable text');
}

/** Text of several lines. */
export function paragraphs(length: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/\r\n?/g, '\n').trim())
    .max(length, `must be at most ${length} characters`)
    .refine((text) => !/(?![\n\t])[\p{Cc}\p{Cs}]/u.test(text), 'must be printable text');
}

export function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number(error).int(error).min(min, error).max(max, error);
}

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

/** One of the keys of a table. */
export function keyOf<Key extends string>(rows: Record<Key, unknown>): z.ZodType<Key> {
  return z.enum(Object.keys(rows) as Key[]);
}
