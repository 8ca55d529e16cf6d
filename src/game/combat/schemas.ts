import { z } from 'zod';
import { ATTACK_KINDS, type Attack, RANGE_BANDS } from '../../rules/attack/attack.ts';
import { WOODS_DENSITIES } from '../../rules/attack/modifiers.ts';
import { UNIT_TYPE_CODES } from '../../rules/card/card.ts';
import { MINIMAL } from '../../rules/card/damage.ts';
import { MOVE_SUFFIXES, type MoveSuffix } from '../../rules/card/move.ts';
import type { RollPurpose } from '../../rules/dice.ts';
import { SMOKE_DENSITIES } from '../../rules/fire/smoke.ts';
import { MOVE_MODES } from '../../rules/movement/modes.ts';
import type { PaperUnit } from '../../rules/unit/facts.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { heat, ranged, specials } from '../units/schemas.ts';
import type { Roll } from './rolls.ts';

const { id, inches, flag } = fields;
const boolean = z.boolean();
const small = fields.whole(0, 20);
const moved = z.enum(MOVE_MODES);
export const damage = fields.whole(0, LIMITS.damage);
export const damageValue = z.union(
  [damage, z.literal(MINIMAL)],
  `must be a whole number from 0 to ${LIMITS.damage}, or "0*"`,
);

const paperUnit = z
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

export const cardParty = z.strictObject({ unitId: id, moved: moved.optional() });
export const paperParty = z.strictObject({ playerId: id, paper: paperUnit, name: fields.name.optional() });
export const party = fields.either({ paper: paperParty }, cardParty);

/** The weather is the game's, so a command cannot bring its own. */
export const attack = z
  .strictObject({
    kind: z.enum(ATTACK_KINDS),
    inches,
    range: z.enum(RANGE_BANDS),
    woods: z.enum(WOODS_DENSITIES),
    woodsInches: z.partialRecord(z.enum(WOODS_DENSITIES), inches),
    woodsNearAttacker: boolean,
    smoke: z.enum(SMOKE_DENSITIES),
    smokeInches: inches,
    partialCover: boolean,
    hullDown: boolean,
    attackerHullDown: boolean,
    fromRear: boolean,
    spotterAttacked: boolean,
    spotting: boolean,
    areaEffect: boolean,
    overheat: ranged('overheat'),
    inchesMoved: inches,
    damageValue,
    otherModifier: fields.whole(-20, 20),
    overrides: z.strictObject({ targetNumber: fields.whole(-20, 40), damage }).partial(),
  })
  .partial() satisfies z.ZodType<Attack>;

const PURPOSES = [
  'toHit',
  'minimalDamage',
  'variableDamage',
  'critical',
  'motive',
  'firefighting',
  'dissipation',
  'spread',
  'windDirection',
  'windForce',
] as const satisfies readonly RollPurpose[];

export const roll = z.strictObject({
  purpose: z.enum(PURPOSES),
  total: fields.whole(1, 12),
  subject: id.optional(),
  byApp: flag,
}) satisfies z.ZodType<Roll>;

/** The rolls so far. With `rollRest` the server makes any others that are due. */
export const dice = { rolls: z.array(roll).max(LIMITS.rolls).optional(), rollRest: flag };
