/** What commands accept for the values that many of them share. What a log may hold is in stored.ts. */
import { z } from 'zod';
import { line, whole } from '../../common/schemas.ts';
import { LIMITS } from './limits.ts';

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
/** The total of two real dice, or `"roll"` to have the server roll them. */
export const twoDice = z.union(
  [whole(2, 12), z.literal('roll')],
  'must be a 2D6 total from 2 to 12, or "roll"',
);
export type TwoDice = z.infer<typeof twoDice>;

/** How much to add to a number, or to take from it. */
export function difference(most: number): z.ZodNumber {
  return whole(-most, most).refine((by) => by !== 0, 'must not be 0');
}
