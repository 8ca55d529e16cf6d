import { z } from 'zod';
import { SMOKE_DENSITIES, SMOKE_REACH_INCHES } from '../../rules/fire/smoke.ts';
import { TERRAINS } from '../../rules/fire/terrain.ts';
import { FIELD_CONDITIONS, WIND_DIRECTIONS, WIND_FORCES } from '../../rules/fire/weather.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { FieldCloud, FieldPiece, Flames } from './field.ts';

const { id, newId, flag, inches } = fields;
const FACTOR = `must be a TF or CF from 0 to ${LIMITS.factor}`;

export const label = fields.line(LIMITS.labelLength);
export const terrain = z.enum(TERRAINS);
export const factor = z.number(FACTOR).int(FACTOR).min(0, FACTOR).max(LIMITS.factor, FACTOR);
export const density = z.enum(SMOKE_DENSITIES);
export const point = z.strictObject({ x: inches, y: inches });
export const conditions = z.array(z.enum(FIELD_CONDITIONS)).max(FIELD_CONDITIONS.length);
export const wind = z.strictObject({ direction: z.enum(WIND_DIRECTIONS), force: z.literal(WIND_FORCES) });
export const size = z.strictObject({
  width: fields.whole(12, LIMITS.inches),
  depth: fields.whole(12, LIMITS.inches),
});
export const targetNumber = fields.whole(2, 12);
export const victoryPoints = fields.whole(-LIMITS.victoryPoints, LIMITS.victoryPoints);
export const smoke = z.strictObject({ density, trailInches: fields.whole(0, SMOKE_REACH_INCHES) });

export const notes = z
  .string()
  .overwrite((text) => text.replace(/\r\n?/g, '\n').trim())
  .max(LIMITS.notesLength, `must be at most ${LIMITS.notesLength} characters`)
  .refine((text) => !/(?![\n\t])[\p{Cc}\p{Cs}]/u.test(text), 'must be printable text');

const ground = z.strictObject({ terrain: terrain.nullable(), tf: factor.nullable() });

const flames = z.strictObject({
  litRound: fields.round,
  inferno: z.boolean(),
  density,
  outRound: fields.round.nullable(),
  smoke: smoke.nullable(),
  foughtRounds: fields.seq,
}) satisfies z.ZodType<Flames>;

export const piece = ground.extend({
  id: newId,
  label,
  start: ground,
  objective: z.boolean(),
  sideId: id.nullable(),
  at: point.nullable(),
  conditions,
  fire: flames.nullable(),
  downwind: z.record(newId, inches),
}) satisfies z.ZodType<FieldPiece>;

export const cloud = z.strictObject({
  id: newId,
  label,
  density,
  offset: z.strictObject({ x: z.number(), y: z.number() }),
  at: point.nullable(),
}) satisfies z.ZodType<FieldCloud>;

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
export const pieceRef = fields.either({ pieceId: z.strictObject({ pieceId: id }) }, newPiece);
export type PieceRef = z.infer<typeof pieceRef>;

/** The attempt to light a piece. Inferno needs no `dice`. */
export const kindling = z.strictObject({
  piece: pieceRef,
  inferno: flag,
  override: targetNumber.optional(),
  dice: fields.twoDice.optional(),
  /** The total in `dice` was rolled by the phone. */
  byApp: flag,
});
export type Kindling = z.infer<typeof kindling>;

export const scenario = z.strictObject({
  notes,
  size,
  wind,
  conditions,
  fire: z.boolean(),
  shiftingWind: z.boolean(),
  roundLimit: fields.whole(1, LIMITS.roundLimit).nullable(),
  /** `side` counts the game's sides from 0. */
  pieces: z
    .array(newPiece.omit({ sideId: true }).extend({ side: fields.whole(0, LIMITS.sides - 1).nullish() }))
    .max(LIMITS.pieces),
});
export type Scenario = z.infer<typeof scenario>;
