import { z } from 'zod';
import { either, line, paragraphs, whole } from '../../common/schemas.ts';
import { SMOKE_DENSITIES, SMOKE_REACH_INCHES } from '../../rules/fire/smoke.ts';
import { TERRAINS } from '../../rules/fire/terrain.ts';
import { FIELD_CONDITIONS, WIND_DIRECTIONS, WIND_FORCES } from '../../rules/fire/weather.ts';
import { LIMITS } from '../engine/limits.ts';
import * as valid from '../engine/validation.ts';

const { id, flag, inches } = valid;
const FACTOR = `must be a TF or CF from 0 to ${LIMITS.factor}`;

export const label = line(LIMITS.labelLength);
export const terrain = z.enum(TERRAINS);
export const factor = z.number(FACTOR).int(FACTOR).min(0, FACTOR).max(LIMITS.factor, FACTOR);
export const density = z.enum(SMOKE_DENSITIES);
export const point = z.strictObject({ x: inches, y: inches });
export const conditions = z.array(z.enum(FIELD_CONDITIONS)).max(FIELD_CONDITIONS.length);
export const wind = z.strictObject({ direction: z.enum(WIND_DIRECTIONS), force: z.literal(WIND_FORCES) });
export const size = z.strictObject({
  width: whole(12, LIMITS.inches),
  depth: whole(12, LIMITS.inches),
});
export const targetNumber = whole(2, 12);
export const victoryPoints = whole(-LIMITS.victoryPoints, LIMITS.victoryPoints);
export const smoke = z.strictObject({ density, trailInches: whole(0, SMOKE_REACH_INCHES) });

export const notes = paragraphs(LIMITS.notesLength);

/** A piece as a command brings it. What is left out takes its usual value. */
export const newPiece = z.strictObject({
  terrain: terrain.nullable(),
  label: label.optional(),
  tf: factor.nullish(),
  objective: flag,
  sideId: id.nullish(),
  at: point.nullish(),
  conditions: conditions.optional(),
});
export type NewPiece = z.infer<typeof newPiece>;

/** A piece that is in the game, or one that is added as it first matters. */
export const pieceRef = either({ pieceId: z.strictObject({ pieceId: id }) }, newPiece);
export type PieceRef = z.infer<typeof pieceRef>;

/** The attempt to light a piece. Inferno needs no `dice`. */
export const ignitionAttempt = z.strictObject({
  piece: pieceRef,
  inferno: flag,
  override: targetNumber.optional(),
  dice: valid.twoDice.optional(),
  /** The total in `dice` was rolled by the phone. */
  byApp: flag,
});
export type IgnitionAttempt = z.infer<typeof ignitionAttempt>;

/** The part of a scenario that the field keeps. */
export const layout = z.strictObject({
  notes,
  size,
  wind,
  conditions,
  fire: z.boolean(),
  shiftingWind: z.boolean(),
  roundLimit: whole(1, LIMITS.roundLimit).nullable(),
  /** `side` counts the game's sides from 0. */
  pieces: z
    .array(newPiece.omit({ sideId: true }).extend({ side: whole(0, LIMITS.sides - 1).nullish() }))
    .max(LIMITS.pieces),
});
export type Layout = z.infer<typeof layout>;

export const crewKind = z.enum(['infantry', 'ff']);
export const crewUnits = whole(1, LIMITS.lancesPerPlayer);
