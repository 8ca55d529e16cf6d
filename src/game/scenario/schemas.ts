/** A scenario as a file, a link or a command holds it. Sides and pieces are counted from 0, in the order of their lists. */
import { z } from 'zod';
import { line, paragraphs, type ShapeOf, whole } from '../../common/schemas.ts';
import { KILL_VALUES } from '../../rules/killPoints.ts';
import { LIMITS } from '../engine/limits.ts';
import * as valid from '../engine/validation.ts';
import { layout, point } from '../field/schemas.ts';
import { flawInObjective } from './data.ts';
import { EDGES, OBJECTIVE_KINDS, type ObjectiveTerms, SCENARIO_LIMITS } from './state.ts';

const { flag, inches } = valid;
const edge = z.enum(EDGES);
const side = whole(0, LIMITS.sides - 1);
const amount = whole(1, SCENARIO_LIMITS.count).optional();

const terms = {
  kind: z.enum(OBJECTIVE_KINDS),
  name: line(SCENARIO_LIMITS.objectiveName).optional(),
  note: paragraphs(SCENARIO_LIMITS.objectiveNote).optional(),
  points: whole(0, SCENARIO_LIMITS.points),
  most: amount,
  winsAt: amount,
  at: point.optional(),
  atEnd: flag,
  edge: edge.optional(),
  value: z.enum(KILL_VALUES).optional(),
} satisfies ShapeOf<ObjectiveTerms>;

/** With `drawOne`, a die picks the only one of its pieces that counts. */
const options = { secret: flag, drawOne: flag };

/** An objective in a command, which names its side and pieces by their ids. */
export const sentObjective = z.strictObject({
  ...terms,
  ...options,
  sideId: valid.id.nullish(),
  pieceIds: z.array(valid.id).max(LIMITS.pieces).optional(),
});
export type SentObjective = z.infer<typeof sentObjective>;

const objective = z.strictObject({
  ...terms,
  ...options,
  side: side.nullish(),
  pieces: z
    .array(whole(0, LIMITS.pieces - 1))
    .max(LIMITS.pieces)
    .optional(),
});
export type ObjectiveData = z.infer<typeof objective>;

const zones = z
  .array(z.strictObject({ x: inches, y: inches, width: inches, depth: inches }))
  .max(SCENARIO_LIMITS.zones);

const role = z.strictObject({
  name: valid.name,
  briefing: paragraphs(SCENARIO_LIMITS.briefing).optional(),
  edge: edge.nullish(),
  zones: zones.optional(),
  hullDown: flag,
});
export type RoleData = z.infer<typeof role>;

const arrival = z.strictObject({
  side,
  round: whole(1, LIMITS.roundLimit),
  name: valid.name,
  edge: edge.nullish(),
});
export type ArrivalData = z.infer<typeof arrival>;

const summary = line(SCENARIO_LIMITS.summary);
const winningScore = whole(1, LIMITS.victoryPoints);

/** The plan in a command. A briefing that is left out stays as it is. */
export const sentPlan = {
  title: valid.name,
  summary: summary.or(z.literal('')),
  roles: z.record(valid.id, role.extend({ edge: edge.nullable(), zones })),
  deploys: z.boolean(),
  arrivals: z
    .array(arrival.omit({ side: true }).extend({ sideId: valid.id, edge: edge.nullable() }))
    .max(SCENARIO_LIMITS.arrivals),
  victory: z.strictObject({ points: winningScore.nullable(), lastSide: z.boolean() }),
};

export const scenario = layout
  .extend({
    title: valid.name.optional(),
    summary: summary.optional(),
    sides: z.array(role).max(LIMITS.sides).optional(),
    deploys: flag,
    objectives: z.array(objective).max(SCENARIO_LIMITS.objectives).optional(),
    arrivals: z.array(arrival).max(SCENARIO_LIMITS.arrivals).optional(),
    victory: z.strictObject({ points: winningScore.nullish(), lastSide: flag }).optional(),
  })
  .superRefine(({ objectives = [], arrivals = [], pieces, sides = [] }, context) => {
    const sideCount = sides.length > 0 ? Math.max(LIMITS.minSides, sides.length) : LIMITS.sides;
    for (const [list, entries] of Object.entries({ objectives, arrivals })) {
      entries.forEach((each, index) => {
        const message = `there is no side ${each.side}, since the scenario has ${sideCount} and they count from 0`;
        if ((each.side ?? 0) >= sideCount) context.addIssue({ code: 'custom', path: [list, index], message });
      });
    }
    objectives.forEach((each, index) => {
      const missing = each.pieces?.find((piece) => piece >= pieces.length);
      const message =
        missing === undefined
          ? flawInObjective(each, each.side, each.pieces)
          : `there is no piece ${missing}, since the scenario has ${pieces.length} and they count from 0`;
      if (message) context.addIssue({ code: 'custom', path: ['objectives', index], message });
    });
  });
export type Scenario = z.infer<typeof scenario>;
