import { z } from 'zod';
import { LIMITED_CODES } from '../../rules/abilities/uses.ts';
import { type Card, UNIT_TYPE_CODES } from '../../rules/card/card.ts';
import { type Condition, EFFECTS } from '../../rules/card/condition.ts';
import { parseDamage } from '../../rules/card/damage.ts';
import { parseMove } from '../../rules/card/move.ts';
import { CARD_LIMITS, CARD_RANGES } from '../../rules/card/ranges.ts';
import type { Marks } from '../../rules/damage/marks.ts';
import { FIRE_PATHS } from '../../rules/fire/units.ts';
import { SHUTDOWN_HEAT } from '../../rules/unit/heat.ts';
import { MOVE_MODES } from '../../rules/unit/moveModes.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { CHARGE_KINDS, type UnitCombat, type UnitMove } from './unit.ts';

const { flag } = fields;

export function ranged(name: keyof typeof CARD_RANGES): z.ZodNumber {
  return fields.whole(CARD_RANGES[name].min, CARD_RANGES[name].max);
}

export const points = fields.whole(0, CARD_RANGES.armor.max);
export const heat = fields.whole(0, SHUTDOWN_HEAT);
export const tag = fields.line(LIMITS.tagLength);
export const specials = z.array(fields.line(CARD_LIMITS.textLength)).max(CARD_LIMITS.specials);

export const card: z.ZodType<Card> = z
  .strictObject({
    name: fields.line(CARD_LIMITS.nameLength),
    type: z.enum(UNIT_TYPE_CODES),
    size: ranged('size'),
    move: fields.line(LIMITS.nameLength),
    damage: fields
      .line(LIMITS.nameLength)
      .refine((text) => parseDamage(text) !== null, 'must be as on a card, such as 3/3/0*'),
    overheat: ranged('overheat'),
    armor: ranged('armor'),
    structure: ranged('structure'),
    specials,
    skill: ranged('skill'),
    basePoints: ranged('basePoints'),
    role: fields.name.optional(),
    threshold: ranged('threshold').optional(),
    arcs: z.array(fields.line(CARD_LIMITS.textLength)).max(CARD_LIMITS.arcs).optional(),
  })
  .refine(({ move, type }) => parseMove(move, type) !== null, {
    path: ['move'],
    error: 'must be as on a card, such as 10"/6"j',
  });

const spentFields = {
  spent: z.partialRecord(z.enum(LIMITED_CODES), fields.whole(0, CARD_LIMITS.effects)).optional(),
  armSpent: flag,
};

const effects = z.array(z.enum(EFFECTS));

/** As a log holds it. Play can heap up more effects than anyone may type in. */
export const condition = z.strictObject({
  lostArmor: points,
  lostStructure: points,
  heat,
  effects,
  ...spentFields,
}) satisfies z.ZodType<Condition>;
export const marks = z.strictObject({
  armor: fields.seq,
  structure: fields.seq,
  effects,
  ...spentFields,
}) satisfies z.ZodType<Marks>;

export const typedCondition = condition.extend({ effects: effects.max(CARD_LIMITS.effects) });
export const typedMarks = marks.extend({
  armor: points,
  structure: points,
  effects: effects.max(CARD_LIMITS.effects),
});

export const inFire = z.strictObject({
  path: z.enum(FIRE_PATHS),
  pieceId: fields.id.optional(),
  contactInches: fields.inches.optional(),
});

export const unitMove = z.strictObject({
  mode: z.enum(MOVE_MODES),
  charge: z
    .strictObject({
      kind: z.enum(CHARGE_KINDS),
      targetId: fields.id.nullable(),
      inches: fields.inches.optional(),
    })
    .optional(),
  inWater: flag,
  submerged: flag,
  landed: flag,
  hullDown: flag,
  inFire: inFire.optional(),
}) satisfies z.ZodType<UnitMove>;

export const unitCombat = z.strictObject({
  attacks: fields.seq,
  fired: z.boolean(),
  overheat: fields.seq,
  weaponHeat: fields.seq,
}) satisfies z.ZodType<UnitCombat>;

/** A unit as a force file holds it. */
export const newUnit = z.strictObject({
  card,
  condition: typedCondition.optional(),
  nickname: fields.name.optional(),
  pilot: fields.name.optional(),
});
