import { z } from 'zod';
import { ATTACK_KINDS, type Attack, RANGE_BANDS } from '../../rules/attack/attack.ts';
import { WOODS_DENSITIES } from '../../rules/attack/modifiers.ts';
import type { RollPurpose } from '../../rules/dice.ts';
import { SMOKE_DENSITIES } from '../../rules/fire/smoke.ts';
import { kindling, label, terrain } from '../field/schemas.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { ranged } from '../units/schemas.ts';
import { damage, damageValue, moved, paperUnit } from './paperUnit.ts';
import type { Roll } from './rolls.ts';

const { id, inches, flag } = fields;
const boolean = z.boolean();

const cardParty = z.strictObject({ unitId: id, moved: moved.optional() });
const paperParty = z.strictObject({ playerId: id, paper: paperUnit, name: fields.name.optional() });
export const party = fields.either({ paper: paperParty }, cardParty);
export const target = fields.either(
  {
    paper: paperParty,
    pieceId: z.strictObject({ pieceId: id }),
    terrain: z.strictObject({ terrain, label: label.optional() }),
  },
  cardParty,
);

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
    overrides: z.strictObject({ targetNumber: fields.whole(-20, 40), damage, selfDamage: damage }).partial(),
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

const rolls = z.array(roll).max(LIMITS.rolls).optional();

/** The fields of `SentDice`. */
export const dice = { rolls, takenBack: rolls, rollRest: flag };

/** Without a piece, it is the attack's target that may catch fire. */
export const ignite = kindling.partial({ piece: true });
export type Ignite = z.infer<typeof ignite>;
