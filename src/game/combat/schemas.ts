import { z } from 'zod';
import type { ShapeOf } from '../../common/schemas.ts';
import { either, whole } from '../../common/schemas.ts';
import { JAMMERS } from '../../rules/abilities/ability.ts';
import { EXTRA_CODES, WEAPON_CODES } from '../../rules/abilities/table.ts';
import { AIR_BANDS, POSITIONS } from '../../rules/attack/air.ts';
import { ATTACK_KINDS, type Attack, RANGE_BANDS } from '../../rules/attack/attack.ts';
import { STANCE_NAMES, WOODS_DENSITIES } from '../../rules/attack/modifiers.ts';
import { MUNITION_NAMES } from '../../rules/attack/munitions.ts';
import { SMOKE_DENSITIES } from '../../rules/fire/smoke.ts';
import type { Weather } from '../../rules/fire/weather.ts';
import { PILOT_ABILITY_TITLES } from '../../rules/pilots/table.ts';
import { MOVE_MODES } from '../../rules/unit/moveModes.ts';
import { cardParty, damage, damageValue, paperParty, roll } from '../damage/schemas.ts';
import { LIMITS } from '../engine/limits.ts';
import * as valid from '../engine/validation.ts';
import { ignitionAttempt, label, terrain } from '../field/schemas.ts';
import { REROLL_SOURCES } from '../pilots/uses.ts';
import { ranged } from '../units/schemas.ts';
import type { Reroll } from './rerolls.ts';

const { id, inches } = valid;
const boolean = z.boolean();

export const target = either(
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
    range: z.enum(AIR_BANDS),
    position: z.enum(POSITIONS),
    battery: valid.name,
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
    spotterMoved: z.enum(MOVE_MODES),
    spotterObserves: boolean,
    remoteSensor: boolean,
    networkRange: z.enum(RANGE_BANDS),
    networkInches: inches,
    jammedBy: z.enum(JAMMERS),
    targetInEcm: boolean,
    targetLit: boolean,
    attackerSubmerged: boolean,
    targetSubmerged: boolean,
    stance: z.enum(STANCE_NAMES),
    extra: z.enum(EXTRA_CODES),
    munition: z.enum(MUNITION_NAMES),
    weapon: z.enum(WEAPON_CODES),
    alone: boolean,
    heatPoints: damage,
    atFoliage: boolean,
    surprise: boolean,
    rearFired: z.enum(RANGE_BANDS),
    spotting: boolean,
    areaEffect: boolean,
    overheat: ranged('overheat'),
    inchesMoved: inches,
    damageValue,
    using: z.array(z.enum(PILOT_ABILITY_TITLES)).max(PILOT_ABILITY_TITLES.length).readonly(),
    quarry: z.enum(['target', 'another']),
    atIntimidator: boolean,
    otherModifier: whole(-20, 20),
    overrides: z.strictObject({ targetNumber: whole(-20, 40), damage, selfDamage: damage }).partial(),
  } satisfies ShapeOf<Omit<Attack, keyof Weather>>)
  .partial();

/** One for the rolls to hit, and one for each level of Float Like a Butterfly. */
const MOST_REROLLS = 5;

export const rerolls = z
  .array(
    z.strictObject({
      source: z.enum(REROLL_SOURCES),
      at: whole(0, LIMITS.rolls),
      was: z.array(roll).min(1).max(LIMITS.rolls),
    } satisfies ShapeOf<Reroll>),
  )
  .max(MOST_REROLLS);

/** Without a piece, it is the attack's target that may catch fire. */
export const ignite = ignitionAttempt.partial({ piece: true });
export type Ignite = z.infer<typeof ignite>;
