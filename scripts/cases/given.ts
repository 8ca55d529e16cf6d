/** The units and attacks of a case file, turned into those of the engine. */

import { z } from 'zod';
import { JAMMERS } from '../../src/rules/abilities/ability.ts';
import { EXTRA_CODES, WEAPON_CODES } from '../../src/rules/abilities/table.ts';
import { POSITIONS } from '../../src/rules/attack/air.ts';
import { RANGE_BANDS } from '../../src/rules/attack/attack.ts';
import { STANCE_NAMES } from '../../src/rules/attack/modifiers.ts';
import { MUNITION_NAMES } from '../../src/rules/attack/munitions.ts';
import {
  ATTACK_KINDS,
  type Attack,
  type CardUnit,
  EFFECTS,
  MOVE_MODES,
  parseDamage,
  parseMove,
  SMOKE_DENSITIES,
  splitSpecials,
  UNIT_TYPE_CODES,
  WIND_FORCES,
} from '../../src/rules/index.ts';
import { HELD_ABILITY_NAMES, PILOT_ABILITY_TITLES, parsePilotAbility } from '../../src/rules/pilots/table.ts';
import { ALTITUDE_NAMES } from '../../src/rules/unit/altitude.ts';
import { UNIT_MARKER_NAMES } from '../../src/rules/unit/markers.ts';

export const count = z.int().min(0);
export const inches = z.number().min(0);
export const flag = z.boolean().optional();
export const twoDice = z.int().min(2).max(12);
export const windForce = z.literal(WIND_FORCES).default(0);

/** `Lucky` alone is level 1. */
export const pilotAbility = z.preprocess(
  (name) => parsePilotAbility(String(name)) ?? name,
  z.enum(HELD_ABILITY_NAMES),
);

export const unit = z
  .strictObject({
    type: z.enum(UNIT_TYPE_CODES).default('BM'),
    size: count.default(2),
    move: z
      .string()
      .refine((text) => parseMove(text) !== null, 'not a Move')
      .default('10"'),
    damage: z
      .string()
      .refine((text) => parseDamage(text) !== null, 'not damage values')
      .default('2/2/1'),
    overheat: count.default(0),
    armor: count.default(4),
    structure: count.default(3),
    specials: z.string().default(''),
    skill: count.default(4),
    heat: count.default(0),
    lostArmor: count.default(0),
    lostStructure: count.default(0),
    effects: z.array(z.enum(EFFECTS)).default([]),
    moved: z.enum(MOVE_MODES).default('ground'),
    role: z.string().optional(),
    pilot: z.array(pilotAbility).optional(),
    narc: flag,
    designated: flag,
    markers: z.array(z.enum(UNIT_MARKER_NAMES)).default([]),
    /** Battle armor rides on it. A hit stays on the carrier: the kind `attack` has `riders`. */
    rider: flag,
    stealthOff: flag,
    submerged: flag,
    altitude: z.enum(ALTITUDE_NAMES).optional(),
    landed: flag,
    bombs: count.optional(),
    threshold: count.optional(),
    arcs: z.array(z.string()).optional(),
  })
  .transform(
    ({
      heat,
      lostArmor,
      lostStructure,
      effects,
      moved,
      specials,
      pilot,
      narc,
      designated,
      markers,
      rider,
      stealthOff,
      submerged,
      altitude,
      landed,
      bombs,
      ...printed
    }): CardUnit => ({
      card: { ...printed, name: 'Unit', specials: splitSpecials(specials), basePoints: 1 },
      condition: { heat, lostArmor, lostStructure, effects },
      moved,
      markers: markers.concat(narc ? ['narc'] : [], designated ? ['designated'] : []),
      pilotAbilities: pilot,
      carriesArmor: rider,
      stealthOff,
      submerged,
      altitude,
      airborne: landed ? false : undefined,
      bombCount: bombs,
    }),
  );

export const attack = z
  .strictObject({
    // Any weapon attack from the air on the ground is a strike.
    kind: z.preprocess((name) => (name === 'strike' ? 'weapon' : name), z.enum(ATTACK_KINDS).optional()),
    position: z.enum(POSITIONS).optional(),
    battery: z.string().optional(),
    inches: inches.default(3),
    woodsInches: inches.optional(),
    targetInWoods: flag,
    partialCover: flag,
    hullDown: flag,
    fromRear: flag,
    spotterAttacked: flag,
    smoke: z.enum(SMOKE_DENSITIES).optional(),
    smokeInches: inches.optional(),
    windForce,
    overheat: count.optional(),
    inchesMoved: inches.optional(),
    natural12: flag,
    minimalRoll: z.int().min(1).max(6).optional(),
    missedBy: count.optional(),
    networkInches: inches.optional(),
    jammedBy: z.enum(JAMMERS).optional(),
    spotterMoved: z.enum(MOVE_MODES).optional(),
    remoteSensor: flag,
    targetInEcm: flag,
    targetLit: flag,
    areaEffect: flag,
    stance: z.enum(STANCE_NAMES).optional(),
    extra: z.enum(EXTRA_CODES).optional(),
    munition: z.enum(MUNITION_NAMES).optional(),
    weapon: z.enum(WEAPON_CODES).optional(),
    alone: flag,
    heatPoints: count.optional(),
    atFoliage: flag,
    surprise: flag,
    rearFired: z.enum(RANGE_BANDS).optional(),
    using: z.array(z.enum(PILOT_ABILITY_TITLES)).default([]),
    quarry: z.enum(['target', 'another']).optional(),
    atIntimidator: flag,
    spotterObserves: flag,
    /** By how much the roll beat the target number. */
    margin: count.optional(),
  })
  .transform(({ woodsInches, targetInWoods, natural12, minimalRoll, missedBy, margin, ...rest }) => {
    const facts: Attack = {
      ...rest,
      woodsInches: { light: woodsInches },
      woods: targetInWoods ? 'light' : undefined,
      using: targetInWoods ? [...rest.using, 'Terrain Master: Forest Ranger'] : rest.using,
    };
    return { facts, natural12, minimalRoll, missedBy, margin };
  });

export const engagement = z.strictObject({
  attacker: unit,
  target: z.union([z.strictObject({ cf: count }), unit]),
  attack,
});
