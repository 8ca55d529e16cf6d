/** A scenario as a log holds it. See engine/stored.ts. */
import { z } from 'zod';
import { line, paragraphs, type ShapeOf, whole } from '../../common/schemas.ts';
import { UNIT_TYPE_CODES } from '../../rules/card/card.ts';
import { KILL_VALUES } from '../../rules/killPoints.ts';
import * as stored from '../engine/stored.ts';
import {
  type Arrival,
  EDGES,
  OBJECTIVE_KINDS,
  type Objective,
  type ObjectiveTerms,
  type Plan,
  type Role,
  type Tally,
} from './state.ts';

const { newId, name, inches, count, flag } = stored;
const edge = z.enum(EDGES);

export const MOST_OBJECTIVES = 240;

const terms = z.strictObject({
  kind: z.enum(OBJECTIVE_KINDS),
  name: name.optional(),
  note: paragraphs(4000).optional(),
  points: whole(0, 99_999),
  most: count.optional(),
  winsAt: count.optional(),
  at: z.strictObject({ x: inches, y: inches }).optional(),
  atEnd: flag,
  edge: edge.optional(),
  value: z.enum(KILL_VALUES).optional(),
} satisfies ShapeOf<ObjectiveTerms>);

export const tally = z.strictObject({
  sideId: newId,
  unitType: z.enum(UNIT_TYPE_CODES).nullable(),
  count: whole(0, 99_999),
} satisfies ShapeOf<Tally>);

/** Without its answers, which have events of their own. */
export const objective = z.strictObject({
  id: newId,
  terms,
  sideId: newId.nullable(),
  pieceIds: z.array(newId).max(stored.STORED_LIMITS.pieces),
  drawnId: newId.nullable(),
} satisfies ShapeOf<Omit<Objective, 'holders' | 'tallies' | 'leavers'>>);

const role = z.strictObject({
  name,
  briefing: paragraphs(4000),
  edge: edge.nullable(),
  zones: z.array(z.strictObject({ x: inches, y: inches, width: inches, depth: inches })).max(20),
  hullDown: flag,
} satisfies ShapeOf<Role>);

const arrival = z.strictObject({
  sideId: newId,
  round: count,
  name,
  edge: edge.nullable(),
} satisfies ShapeOf<Arrival>);

export const plan = z.strictObject({
  title: name,
  summary: line(500).or(z.literal('')),
  roles: z.record(newId, role),
  deploys: z.boolean(),
  arrivals: z.array(arrival).max(100),
  victory: z.strictObject({ points: count.nullable(), lastSide: z.boolean() }),
} satisfies ShapeOf<Plan>);
