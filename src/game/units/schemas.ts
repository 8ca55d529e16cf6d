import { z } from 'zod';
import type { ShapeOf } from '../../common/schemas.ts';
import { line, whole } from '../../common/schemas.ts';
import { LIMITED_CODES } from '../../rules/abilities/uses.ts';
import { BOMB_NAMES, bombRoom, roomTakenBy } from '../../rules/aerospace/bombs.ts';
import { type Card, UNIT_TYPE_CODES } from '../../rules/card/card.ts';
import { type Condition, EFFECTS } from '../../rules/card/condition.ts';
import { parseDamage } from '../../rules/card/damage.ts';
import { parseMove } from '../../rules/card/move.ts';
import { CARD_LIMITS, CARD_RANGES } from '../../rules/card/ranges.ts';
import type { Marks } from '../../rules/damage/marks.ts';
import { FIRE_PATHS } from '../../rules/fire/units.ts';
import { ATTACHMENT_NAMES } from '../../rules/formations/attachments.ts';
import { FORMATION_NAMES, LANCE_KINDS } from '../../rules/formations/table.ts';
import { MOST_PILOT_ABILITIES } from '../../rules/pilots/limits.ts';
import { PILOT_ABILITY_NAMES } from '../../rules/pilots/table.ts';
import { ALTITUDE_NAMES } from '../../rules/unit/altitude.ts';
import { HIGHEST_HEAT, SHUTDOWN_HEAT, shutdownHeat } from '../../rules/unit/heat.ts';
import { MOVE_MODES } from '../../rules/unit/moveModes.ts';
import { LIMITS } from '../engine/limits.ts';
import * as valid from '../engine/validation.ts';
import type { Charge, InFire } from './unit.ts';
import { CHARGE_KINDS, type UnitCombat, type UnitMove } from './unit.ts';

const { flag } = valid;

export function ranged(name: keyof typeof CARD_RANGES): z.ZodNumber {
  return whole(CARD_RANGES[name].min, CARD_RANGES[name].max);
}

export const points = whole(0, CARD_RANGES.armor.max);
export const heat = whole(0, HIGHEST_HEAT);
export const tag = line(LIMITS.tagLength);
export const specials = z.array(line(CARD_LIMITS.textLength)).max(CARD_LIMITS.specials);

export const card: z.ZodType<Card> = z
  .strictObject({
    name: line(CARD_LIMITS.nameLength),
    type: z.enum(UNIT_TYPE_CODES),
    size: ranged('size'),
    move: line(LIMITS.nameLength),
    damage: line(LIMITS.nameLength).refine(
      (text) => parseDamage(text) !== null,
      'must be as on a card, such as 3/3/0*',
    ),
    overheat: ranged('overheat'),
    armor: ranged('armor'),
    structure: ranged('structure'),
    specials,
    skill: ranged('skill'),
    basePoints: ranged('basePoints'),
    role: valid.name.optional(),
    year: ranged('year').optional(),
    threshold: ranged('threshold').optional(),
    arcs: z.array(line(CARD_LIMITS.textLength)).max(CARD_LIMITS.arcs).optional(),
  } satisfies ShapeOf<Card>)
  .refine(({ move, type }) => parseMove(move, type) !== null, {
    path: ['move'],
    error: 'must be as on a card, such as 10"/6"j',
  });

const spentFields = {
  spent: z.partialRecord(z.enum(LIMITED_CODES), whole(0, CARD_LIMITS.effects)).optional(),
  armSpent: flag,
};

/** Far more than any card has room for. */
const MOST_BOMBS = 200;
export const bombs = z.array(z.enum(BOMB_NAMES)).max(MOST_BOMBS);

const effects = z.array(z.enum(EFFECTS)).max(CARD_LIMITS.effects);

export const condition = z.strictObject({
  lostArmor: points,
  lostStructure: points,
  heat,
  effects,
  ...spentFields,
} satisfies ShapeOf<Condition>);

export const marks = z.strictObject({
  armor: points,
  structure: points,
  effects,
  ...spentFields,
} satisfies ShapeOf<Marks>);

export const inFire = z.strictObject({
  path: z.enum(FIRE_PATHS),
  pieceId: valid.id.optional(),
  contactInches: valid.inches.optional(),
} satisfies ShapeOf<InFire>);

export const unitMove = z.strictObject({
  mode: z.enum(MOVE_MODES),
  charge: z
    .strictObject({
      kind: z.enum(CHARGE_KINDS),
      targetId: valid.id.nullable(),
      inches: valid.inches.optional(),
    } satisfies ShapeOf<Charge>)
    .optional(),
  inWater: flag,
  submerged: flag,
  landed: flag,
  altitude: z.enum(ALTITUDE_NAMES).optional(),
  hullDown: flag,
  inFire: inFire.optional(),
} satisfies ShapeOf<UnitMove>);

export const unitCombat = z.strictObject({
  attacks: valid.seq,
  fired: z.boolean(),
  overheat: heat,
  weaponHeat: points,
} satisfies ShapeOf<Omit<UnitCombat, 'engulfed'>>);

export const abilities = z
  .array(z.enum(PILOT_ABILITY_NAMES, 'must name a pilot ability, such as "Sniper" or "Lucky 2"'))
  .max(MOST_PILOT_ABILITIES, `a pilot has at most ${MOST_PILOT_ABILITIES} abilities`);

export const formation = z.enum(FORMATION_NAMES, 'must name a formation, such as "Battle" or "Fire Support"');
export const attachment = z.enum(ATTACHMENT_NAMES);
export const lanceKind = z.enum(LANCE_KINDS);

/** A unit as a force file holds it. */
export const newUnit = z
  .strictObject({
    card,
    condition: condition.optional(),
    nickname: valid.name.optional(),
    pilot: valid.name.optional(),
    abilities: abilities.optional(),
    commander: z.literal(true).optional(),
    bombs: bombs.optional(),
  })
  .refine((unit) => roomTakenBy(unit.bombs ?? []) <= bombRoom(unit.card), {
    path: ['bombs'],
    error: 'must fit the BOMB special on its card',
    when: ({ issues }) => issues.length === 0,
  })
  .refine((unit) => (unit.condition?.heat ?? 0) <= shutdownHeat({ pilotAbilities: unit.abilities }), {
    path: ['condition', 'heat'],
    error: `must be ${SHUTDOWN_HEAT} at most for this pilot`,
    when: ({ issues }) => issues.length === 0,
  });
