import { z } from 'zod';
import { UNIT_TYPE_CODES } from '../../rules/card/card.ts';
import { MINIMAL } from '../../rules/card/damage.ts';
import { MOVE_SUFFIXES, type MoveSuffix } from '../../rules/card/move.ts';
import type { PaperUnit } from '../../rules/unit/facts.ts';
import { MOVE_MODES } from '../../rules/unit/moveModes.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { heat, ranged, specials } from '../units/schemas.ts';

const boolean = z.boolean();
const small = fields.whole(0, 20);
export const moved = z.enum(MOVE_MODES);
export const damage = fields.whole(0, LIMITS.damage);
export const damageValue = z.union(
  [damage, z.literal(MINIMAL)],
  `must be a whole number from 0 to ${LIMITS.damage}, or "0*"`,
);

export const paperUnit = z
  .strictObject({
    type: z.enum(UNIT_TYPE_CODES),
    size: ranged('size'),
    skill: ranged('skill'),
    moved,
    tmm: small,
    motive: z.enum(Object.keys(MOVE_SUFFIXES) as MoveSuffix[]),
    heat,
    overheat: ranged('overheat'),
    damage: z.tuple([damageValue, damageValue, damageValue, damageValue]).nullable(),
    specials: specials.readonly(),
    fireControlHits: small,
    engineHits: small,
    hasArmor: boolean,
    armed: boolean,
    hasMove: boolean,
    airborne: boolean,
    submerged: boolean,
    stunned: boolean,
    destroyed: boolean,
  })
  .partial() satisfies z.ZodType<PaperUnit>;
