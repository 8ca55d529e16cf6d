/** Cards as a log holds them. See engine/stored.ts. */

import { z } from 'zod';
import type { ShapeOf } from '../../common/schemas.ts';
import { keyOf, line, whole } from '../../common/schemas.ts';
import { SPECIAL_CODES } from '../../rules/abilities/table.ts';
import { BOMB_NAMES } from '../../rules/aerospace/bombs.ts';
import type { Card } from '../../rules/card/card.ts';
import { UNIT_TYPE_CODES } from '../../rules/card/card.ts';
import type { Condition } from '../../rules/card/condition.ts';
import { EFFECTS } from '../../rules/card/condition.ts';
import { parseDamage } from '../../rules/card/damage.ts';
import { parseMove } from '../../rules/card/move.ts';
import { CRITICAL_EFFECTS } from '../../rules/damage/critical.ts';
import type { Marks } from '../../rules/damage/marks.ts';
import { MOTIVE_DAMAGE } from '../../rules/damage/motive.ts';
import { FIRE_PATHS } from '../../rules/fire/units.ts';
import { BERTHS } from '../../rules/force/transport.ts';
import { ATTACHMENT_NAMES } from '../../rules/formations/attachments.ts';
import { FORMATION_NAMES, LANCE_KINDS } from '../../rules/formations/table.ts';
import { PILOT_ABILITY_NAMES } from '../../rules/pilots/table.ts';
import { ALTITUDE_NAMES } from '../../rules/unit/altitude.ts';
import { MOVE_MODES } from '../../rules/unit/moveModes.ts';
import * as stored from '../engine/stored.ts';
import type { HarmFacts } from './changes.ts';
import type { Aboard, Charge, InFire, Transfer, UnitCombat, UnitMove } from './unit.ts';
import { CHARGE_KINDS, TRANSFER_KINDS } from './unit.ts';

const { count, flag } = stored;
const points = whole(0, 9999);
const effect = z.enum(EFFECTS);
const effects = z.array(effect);
const spent = { spent: z.partialRecord(z.enum(SPECIAL_CODES), count).optional(), armSpent: flag };

export const tag = line(8);
export const specials = z.array(line(200)).max(60);

/** A name that has been released must stay in its table. */
export const abilities = z.array(z.enum(PILOT_ABILITY_NAMES)).max(60);
export const organisation = {
  formation: z.enum(FORMATION_NAMES).optional(),
  attachment: z.enum(ATTACHMENT_NAMES).optional(),
  kind: z.enum(LANCE_KINDS).optional(),
};

export const card = z
  .strictObject({
    name: line(120),
    type: z.enum(UNIT_TYPE_CODES),
    size: whole(1, 5),
    move: line(60),
    damage: line(60),
    overheat: whole(0, 9),
    armor: points,
    structure: whole(1, 9999),
    specials,
    skill: whole(0, 7),
    basePoints: whole(0, 99_999),
    role: stored.name.optional(),
    year: whole(1000, 9999).optional(),
    threshold: whole(0, 999).optional(),
    arcs: z.array(line(200)).max(4).optional(),
  } satisfies ShapeOf<Card>)
  .refine(
    ({ move, type, damage }) => parseMove(move, type) && parseDamage(damage),
    'its Move and damage must be as on a card',
  );

export const condition = z.strictObject({
  lostArmor: points,
  lostStructure: points,
  heat: whole(0, 5),
  effects,
  ...spent,
} satisfies ShapeOf<Condition>);

export const marks = z.strictObject({
  armor: count,
  structure: count,
  effects,
  ...spent,
} satisfies ShapeOf<Marks>);

export const inFire = z.strictObject({
  path: z.enum(FIRE_PATHS),
  pieceId: stored.id.optional(),
  contactInches: stored.inches.optional(),
} satisfies ShapeOf<InFire>);

const charge = z.strictObject({
  kind: z.enum(CHARGE_KINDS),
  targetId: stored.id.nullable(),
  inches: stored.inches.optional(),
} satisfies ShapeOf<Charge>);

export const unitMove = z.strictObject({
  mode: z.enum(MOVE_MODES),
  charge: charge.optional(),
  inWater: flag,
  submerged: flag,
  landed: flag,
  altitude: z.enum(ALTITUDE_NAMES).optional(),
  hullDown: flag,
  inFire: inFire.optional(),
} satisfies ShapeOf<UnitMove>);

const seat = { carrierId: stored.id, berth: z.enum(BERTHS) };

export const aboard = z.strictObject({ ...seat, lost: flag } satisfies ShapeOf<Aboard>);

export const transfer = z.strictObject({
  ...seat,
  kind: z.enum(TRANSFER_KINDS),
  fromAir: flag,
} satisfies ShapeOf<Transfer>);

export const unitCombat = z.strictObject({
  attacks: count,
  fired: z.boolean(),
  overheat: count,
  weaponHeat: count,
  engulfed: z.boolean().optional(),
} satisfies ShapeOf<UnitCombat>);

const figure = z.object({ key: z.enum(['armor', 'structure', 'heat']), from: count, to: count });

const harm = z.object({
  criticals: z.array(z.object({ roll: z.int(), result: keyOf(CRITICAL_EFFECTS.rows) })),
  motive: z.object({ roll: z.int(), result: keyOf(MOTIVE_DAMAGE.rows) }).nullable(),
  crashed: z.boolean(),
  destroyed: z.boolean(),
} satisfies ShapeOf<HarmFacts>);

const correction = z.discriminatedUnion('key', [
  figure,
  z.object({ key: z.literal('hits'), before: effects, after: effects }),
]);

export const cardChange = z.discriminatedUnion('key', [
  figure,
  z.object({ key: z.literal('effect'), effect }),
  z.object({ key: z.enum(['destroyed', 'shutDown', 'restarted', 'crewRecovered', 'crippled']) }),
  z.object({ key: z.enum(['lostWithCarrier', 'setDown']) }),
  z.object({ key: z.literal('fire'), heat: count, damage: count, harm }),
  z.object({ key: z.literal('corrected'), corrections: z.array(correction) }),
  z.object({ key: z.literal('phrase'), text: stored.sentence }),
]);

export const bombs = z.array(z.enum(BOMB_NAMES)).max(9999);
