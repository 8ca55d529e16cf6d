/** Paper units, rolls and notices as a log holds them. See engine/stored.ts. */

import { z } from 'zod';
import type { ShapeOf } from '../../common/schemas.ts';
import { keyOf, whole } from '../../common/schemas.ts';
import { UNIT_TYPE_CODES } from '../../rules/card/card.ts';
import { MINIMAL } from '../../rules/card/damage.ts';
import { MOVE_SUFFIXES } from '../../rules/card/move.ts';
import { ROLL_PURPOSES } from '../../rules/dice.ts';
import { HELD_ABILITY_NAMES } from '../../rules/pilots/table.ts';
import { ALTITUDE_NAMES } from '../../rules/unit/altitude.ts';
import type { PaperUnit } from '../../rules/unit/facts.ts';
import { UNIT_MARKER_NAMES } from '../../rules/unit/markers.ts';
import { MOVE_MODES } from '../../rules/unit/moveModes.ts';
import * as stored from '../engine/stored.ts';
import { specials } from '../units/stored.ts';
import type { Roll } from './rolls.ts';

const { count, label } = stored;
const boolean = z.boolean();
const small = whole(0, 20);
const damageValue = z.union([whole(0, 200), z.literal(MINIMAL)]);

export const paperUnit = z
  .strictObject({
    type: z.enum(UNIT_TYPE_CODES),
    size: whole(1, 5),
    skill: whole(0, 7),
    moved: z.enum(MOVE_MODES),
    tmm: small,
    motive: keyOf(MOVE_SUFFIXES),
    heat: whole(0, 5),
    overheat: whole(0, 9),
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
    markers: z.array(z.enum(UNIT_MARKER_NAMES)).readonly(),
    stealthOff: boolean,
    carriesArmor: boolean,
    altitude: z.enum(ALTITUDE_NAMES),
    threshold: whole(0, 999),
    crewHit: boolean,
    thrusterHit: boolean,
    pilotAbilities: z.array(z.enum(HELD_ABILITY_NAMES)).max(HELD_ABILITY_NAMES.length).readonly(),
  } satisfies ShapeOf<PaperUnit>)
  .partial();

export const roll = z.strictObject({
  purpose: z.enum(ROLL_PURPOSES),
  total: whole(1, 12),
  subject: stored.id.optional(),
  byApp: stored.flag,
  counted: stored.flag,
} satisfies ShapeOf<Roll>);

const paperMark = z.discriminatedUnion('key', [
  z.object({ key: z.enum(['damage', 'threshold']), points: count }),
  z.object({ key: z.literal('criticalRolls'), sure: count, onStructure: count }),
  z.object({ key: z.literal('motiveRoll'), fall: z.enum(['crashes', 'sinks']).nullable() }),
  z.object({ key: z.enum(['aerospaceCriticals', 'controlRoll', 'spotting']) }),
  z.object({ key: z.literal('marker'), marker: z.enum(UNIT_MARKER_NAMES) }),
  z.object({ key: z.literal('heat'), points: count, inEndPhase: boolean }),
]);

const cause = z.discriminatedUnion('key', [
  z.object({ key: z.literal('attack'), by: label }),
  z.object({ key: z.literal('damage'), points: count }),
  z.object({ key: z.enum(['ownAttack', 'fire', 'spotting']) }),
]);

export const noticeFacts = z.discriminatedUnion('key', [
  z.object({ key: z.literal('toMark'), unit: label, cause, marks: z.array(paperMark) }),
  z.object({
    key: z.literal('hit'),
    by: label,
    damage: count,
    heat: count,
    marker: z.enum(UNIT_MARKER_NAMES).optional(),
  }),
]);
