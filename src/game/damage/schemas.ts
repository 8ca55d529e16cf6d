import { z } from 'zod';
import type { ShapeOf } from '../../common/schemas.ts';
import { either, keyOf, whole } from '../../common/schemas.ts';
import { UNIT_TYPE_CODES } from '../../rules/card/card.ts';
import { MINIMAL } from '../../rules/card/damage.ts';
import { MOVE_SUFFIXES } from '../../rules/card/move.ts';
import { ROLL_PURPOSES } from '../../rules/dice.ts';
import { HELD_ABILITY_NAMES } from '../../rules/pilots/table.ts';
import { ALTITUDE_NAMES } from '../../rules/unit/altitude.ts';
import type { PaperUnit } from '../../rules/unit/facts.ts';
import { UNIT_MARKER_NAMES } from '../../rules/unit/markers.ts';
import { MOVE_MODES } from '../../rules/unit/moveModes.ts';
import { LIMITS } from '../engine/limits.ts';
import * as valid from '../engine/validation.ts';
import { heat, ranged, specials } from '../units/schemas.ts';
import type { Roll } from './rolls.ts';

const boolean = z.boolean();
const small = whole(0, 20);
export const moved = z.enum(MOVE_MODES);
export const damage = whole(0, LIMITS.damage);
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
    motive: keyOf(MOVE_SUFFIXES),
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
    markers: z.array(z.enum(UNIT_MARKER_NAMES)).max(LIMITS.rolls).readonly(),
    stealthOff: boolean,
    carriesArmor: boolean,
    altitude: z.enum(ALTITUDE_NAMES),
    threshold: whole(0, 999),
    crewHit: boolean,
    thrusterHit: boolean,
    pilotAbilities: z.array(z.enum(HELD_ABILITY_NAMES)).max(HELD_ABILITY_NAMES.length).readonly(),
  } satisfies ShapeOf<PaperUnit>)
  .partial();

export const cardParty = z.strictObject({ unitId: valid.id, moved: moved.optional() });

export const paperParty = z.strictObject({
  playerId: valid.id,
  paper: paperUnit,
  name: valid.name.optional(),
});

export const party = either({ paper: paperParty }, cardParty);

export const roll = z.strictObject({
  purpose: z.enum(ROLL_PURPOSES),
  total: whole(1, 12),
  subject: valid.id.optional(),
  byApp: valid.flag,
  counted: valid.flag,
} satisfies ShapeOf<Roll>);

const rolls = z.array(roll).max(LIMITS.rolls).optional();

/** The fields of `SentDice`. */
export const dice = { rolls, takenBack: rolls, rollRest: valid.flag };

/** The same for a command that deals damage. */
export const hitDice = { ...dice, oweRest: valid.flag };
