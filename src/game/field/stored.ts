/** The field as a log holds it. See engine/stored.ts. */

import { z } from 'zod';
import type { ShapeOf } from '../../common/schemas.ts';
import { line, paragraphs, whole } from '../../common/schemas.ts';
import { SMOKE_DENSITIES } from '../../rules/fire/smoke.ts';
import { TERRAINS } from '../../rules/fire/terrain.ts';
import { FIELD_CONDITIONS, WIND_DIRECTIONS, WIND_FORCES } from '../../rules/fire/weather.ts';
import * as stored from '../engine/stored.ts';
import { cardChange } from '../units/stored.ts';
import type { FieldCloud, FieldPiece, Flames } from './field.ts';

const { count, inches, newId } = stored;
const label = line(24);
const terrain = z.enum(TERRAINS);
const density = z.enum(SMOKE_DENSITIES);
const direction = z.enum(WIND_DIRECTIONS);
const point = z.strictObject({ x: inches, y: inches });
const ground = { terrain: terrain.nullable(), tf: whole(0, 999).nullable() };

export const conditions = z.array(z.enum(FIELD_CONDITIONS)).max(FIELD_CONDITIONS.length);
export const wind = z.strictObject({ direction, force: z.literal(WIND_FORCES) });
export const size = z.strictObject({ width: whole(12, 999), depth: whole(12, 999) });
export const victoryPoints = whole(-99_999, 99_999);
export const notes = paragraphs(4000);

const flames = z.strictObject({
  litRound: count,
  inferno: z.boolean(),
  density,
  outRound: count.nullable(),
  smoke: z.strictObject({ density, trailInches: whole(0, 6) }).nullable(),
  foughtRounds: count,
} satisfies ShapeOf<Flames>);

export const piece = z.strictObject({
  ...ground,
  id: newId,
  label,
  start: z.strictObject(ground),
  objective: z.boolean(),
  sideId: stored.id.nullable(),
  at: point.nullable(),
  conditions,
  fire: flames.nullable(),
  downwind: z.record(newId, inches),
} satisfies ShapeOf<FieldPiece>);

export const cloud = z.strictObject({
  id: newId,
  label,
  density,
  offset: z.strictObject({ x: z.number(), y: z.number() }),
  at: point.nullable(),
} satisfies ShapeOf<FieldCloud>);

const markerChange = z.discriminatedUnion('key', [
  z.object({ key: z.enum(['placeFire', 'putOut', 'removeSmoke', 'removeCloud']) }),
  z.object({ key: z.literal('burntOut'), leaves: terrain.nullable() }),
  z.object({
    key: z.enum(['placeSmoke', 'smokeDensity', 'cloudDensity']),
    density,
    over: density.optional(),
  }),
  z.object({ key: z.enum(['swingTrail', 'extendTrail', 'cutTrail', 'moveCloud']), inches, direction }),
  z.object({ key: z.literal('wind'), wind }),
]);

const about = { subject: stored.id, label: stored.label };

export const fieldChange = z.union([
  z.object({ ...about, markers: z.array(markerChange) }),
  z.object({ ...about, unit: z.array(cardChange) }),
]);
