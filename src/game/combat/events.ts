/** An attack as a log holds it. See engine/stored.ts. */

import { z } from 'zod';
import { type ShapeOf, whole } from '../../common/schemas.ts';
import { JAMMERS } from '../../rules/abilities/ability.ts';
import { SPECIAL_CODES } from '../../rules/abilities/table.ts';
import { AIR_BANDS, POSITIONS } from '../../rules/attack/air.ts';
import { ATTACK_KINDS, type Attack, RANGE_BANDS } from '../../rules/attack/attack.ts';
import { STANCE_NAMES, WOODS_DENSITIES } from '../../rules/attack/modifiers.ts';
import { MUNITION_NAMES } from '../../rules/attack/munitions.ts';
import { MINIMAL } from '../../rules/card/damage.ts';
import { SMOKE_DENSITIES } from '../../rules/fire/smoke.ts';
import { TERRAINS } from '../../rules/fire/terrain.ts';
import type { Weather } from '../../rules/fire/weather.ts';
import { PILOT_ABILITY_TITLES } from '../../rules/pilots/table.ts';
import { MOVE_MODES } from '../../rules/unit/moveModes.ts';
import { paperUnit, roll } from '../damage/stored.ts';
import { event } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { piece } from '../field/stored.ts';
import { REROLL_SOURCES } from '../pilots/uses.ts';
import { recordShot } from './shotsMade.ts';

const { id, flag, inches, count } = stored;
const boolean = z.boolean();

export const party = z.union([
  z.object({ unitId: stored.newId, moved: z.enum(MOVE_MODES).optional() }),
  z.object({ playerId: id, paper: paperUnit, name: stored.name.optional() }),
]);

const knownPiece = z.object({ pieceId: id });

export const target = z.union([
  party,
  knownPiece,
  z.object({ terrain: z.enum(TERRAINS), label: piece.shape.label.optional() }),
]);

const newPiece = piece
  .pick({ terrain: true, label: true, tf: true, objective: true, sideId: true, at: true, conditions: true })
  .partial()
  .required({ terrain: true });

const attack = z
  .object({
    kind: z.enum(ATTACK_KINDS),
    inches,
    range: z.enum(AIR_BANDS),
    position: z.enum(POSITIONS),
    battery: stored.name,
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
    extra: z.enum(SPECIAL_CODES),
    munition: z.enum(MUNITION_NAMES),
    weapon: z.enum(SPECIAL_CODES),
    alone: boolean,
    heatPoints: count,
    atFoliage: boolean,
    surprise: boolean,
    rearFired: z.enum(RANGE_BANDS),
    spotting: boolean,
    areaEffect: boolean,
    overheat: whole(0, 9),
    inchesMoved: inches,
    damageValue: z.union([whole(0, 200), z.literal(MINIMAL)]),
    using: z.array(z.enum(PILOT_ABILITY_TITLES)).max(PILOT_ABILITY_TITLES.length).readonly(),
    quarry: z.enum(['target', 'another']),
    atIntimidator: boolean,
    otherModifier: z.int(),
    overrides: z.object({ targetNumber: z.int(), damage: count, selfDamage: count }).partial(),
  } satisfies ShapeOf<Omit<Attack, keyof Weather>>)
  .partial();

const ignite = z
  .object({
    piece: z.union([knownPiece, newPiece]),
    inferno: flag,
    override: whole(2, 12),
    dice: z.union([whole(2, 12), z.literal('roll')]),
    byApp: flag,
  })
  .partial();

export const combatEvents = {
  /** What `attack` was given, so that it can be worked out again. Its rolls are in `attackMade`. */
  attackEntered: event(
    {
      attacker: party,
      target,
      spotter: party.optional(),
      attack,
      ignite: ignite.optional(),
      takenBack: z.array(roll).optional(),
      rerolls: z
        .array(z.object({ source: z.enum(REROLL_SOURCES), at: count, was: z.array(roll) }))
        .optional(),
    },
    {
      apply: recordShot,
      footprint: ({ attacker }) => ({ changes: 'unitId' in attacker ? [attacker.unitId] : [] }),
    },
  ),
};
