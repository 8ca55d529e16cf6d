import { z } from 'zod';
import { type ShapeOf, whole } from '../../common/schemas.ts';
import { rerolls, target } from '../combat/schemas.ts';
import { damage, hitDice } from '../damage/schemas.ts';
import * as valid from '../engine/validation.ts';
import { type Caught, MOST_CAUGHT } from './shot.ts';

export const caught = z.strictObject({
  target,
  ring: whole(0, 1).optional(),
  aimedAt: valid.flag,
  damage: damage.optional(),
} satisfies ShapeOf<Omit<Caught, 'number'>>);

/** What every command that ends in an area attack takes. */
export const areaFields = {
  round: valid.round,
  late: valid.flag,
  targets: z.array(caught).max(MOST_CAUGHT).optional(),
  rerolls: z
    .array(rerolls.element)
    .max(MOST_CAUGHT)
    .refine((made) => made.every(({ was }) => was.length === 1), 'an area attack rerolls one roll at a time')
    .optional(),
  ...hitDice,
};
