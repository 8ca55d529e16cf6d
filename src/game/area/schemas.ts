import { z } from 'zod';
import { type ShapeOf, whole } from '../../common/schemas.ts';
import { target } from '../combat/schemas.ts';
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
  ...hitDice,
};
