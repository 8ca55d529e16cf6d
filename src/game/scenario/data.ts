/** Between a scenario as data, which counts sides and pieces, and a game, which has ids for them. The screens use it too. */
import { EMPTY_FIELD, type FieldState } from '../field/field.ts';
import { layoutOf } from '../field/layout.ts';
import type { Settings } from '../settings/settings.ts';
import type { ObjectiveData, RoleData, Scenario, SentObjective } from './schemas.ts';
import {
  type Edge,
  type Objective,
  type ObjectiveKind,
  type Plan,
  SCENARIO_LIMITS,
  USUAL_VICTORY,
  type Zone,
} from './state.ts';

export const UNTITLED = 'The scenario';

export const BLANK_SCENARIO: Scenario = {
  notes: '',
  size: EMPTY_FIELD.size,
  wind: EMPTY_FIELD.wind,
  conditions: [],
  fire: false,
  shiftingWind: false,
  roundLimit: null,
  pieces: [],
};

/** The ids of a game's sides and pieces, in order. */
export interface Ids {
  sideIds: readonly string[];
  pieceIds: readonly string[];
}

interface Table {
  sides: readonly { id: string }[];
  field: FieldState;
}

export function idsOf({ sides, field }: Table): Ids {
  return { sideIds: sides.map(({ id }) => id), pieceIds: Object.keys(field.pieces) };
}

export function isAboutPieces(kind: ObjectiveKind): boolean {
  return kind === 'destroy' || kind === 'protect';
}

/** Why an objective could never be scored as it is written. */
export function flawInObjective(
  { kind, secret, drawOne, winsAt, most, atEnd }: ObjectiveData | SentObjective,
  side: unknown,
  pieces: readonly unknown[] = [],
): string | undefined {
  const forAll = side === null || side === undefined;
  if (secret && forAll) return 'a secret objective must belong to one side';
  if (winsAt !== undefined && winsAt > (most ?? winsAt))
    return `it wins at ${winsAt}, but only ${most} count`;
  if (winsAt !== undefined && (kind === 'protect' || atEnd))
    return 'what is judged at the end cannot win the battle before then';
  if (!isAboutPieces(kind))
    return pieces.length > 0 || drawOne ? 'only an objective to destroy or protect has pieces' : undefined;
  if (forAll) return `an objective to ${kind} something must belong to one side`;
  if (pieces.length === 0) return `name at least one piece to ${kind}`;
  if (new Set(pieces).size < pieces.length) return 'it names a piece twice';
  if (drawOne && pieces.length > SCENARIO_LIMITS.drawnPieces)
    return `one piece can be drawn from at most ${SCENARIO_LIMITS.drawnPieces}`;
  const counting = drawOne ? 1 : pieces.length;
  return (winsAt ?? 0) > counting ? `it wins at ${winsAt}, but only ${counting} can count` : undefined;
}

/** Undefined when it is for a side that the game does not have. */
export function objectiveFor(
  ids: Ids,
  { side, pieces = [], ...rest }: ObjectiveData,
): SentObjective | undefined {
  const sideId = side === null || side === undefined ? null : ids.sideIds[side];
  if (sideId === undefined) return undefined;
  return { ...rest, sideId, pieceIds: pieces.flatMap((piece) => ids.pieceIds[piece] ?? []) };
}

export function objectiveData(ids: Ids, objective: Objective & { secret?: boolean }): ObjectiveData {
  const { terms, sideId, pieceIds, drawnId, secret } = objective;
  const pieces = pieceIds.map((id) => ids.pieceIds.indexOf(id)).filter((index) => index >= 0);
  return {
    ...terms,
    ...(sideId !== null && { side: ids.sideIds.indexOf(sideId) }),
    ...(pieces.length > 0 && { pieces }),
    ...(drawnId !== null && { drawOne: true }),
    ...(secret && { secret }),
  };
}

/** Null for a scenario that is only a layout, as those of the first release were. */
export function planFor({ sideIds }: Ids, scenario: Scenario): Plan | null {
  const { title, summary, sides, deploys, arrivals, victory } = scenario;
  if (!(title || summary || sides || deploys || arrivals || victory)) return null;
  const roles = sideIds.flatMap((sideId, index) => {
    const role = sides?.[index];
    if (!role) return [];
    const { name, briefing = '', edge = null, zones = [], hullDown } = role;
    return [[sideId, { name, briefing, edge, zones, ...(hullDown && { hullDown }) }] as const];
  });
  return {
    title: title ?? UNTITLED,
    summary: summary ?? '',
    roles: Object.fromEntries(roles),
    deploys: deploys ?? false,
    arrivals: (arrivals ?? []).flatMap(({ side, round, name, edge = null }) => {
      const sideId = sideIds[side];
      return sideId ? { sideId, round, name, edge } : [];
    }),
    victory: { points: victory?.points ?? null, lastSide: victory?.lastSide ?? USUAL_VICTORY.lastSide },
  };
}

/** For a side that the scenario has no part for. */
export function plainRole(index: number): RoleData {
  return { name: `Side ${index + 1}` };
}

function planData({ sideIds }: Ids, { summary, roles, arrivals, ...rest }: Plan): Partial<Scenario> {
  const sides = sideIds.map((sideId, index) => roles[sideId] ?? plainRole(index));
  return {
    ...rest,
    ...(summary && { summary }),
    sides,
    arrivals: arrivals.map(({ sideId, ...arrival }) => ({ ...arrival, side: sideIds.indexOf(sideId) })),
  };
}

interface ScenarioSource extends Table {
  settings: Settings;
  scenario?: { plan: Plan | null; objectives: readonly (Objective & { secret?: boolean })[] } | null;
}

/** The scenario that a view shows, as it was laid out, to use again with `loadScenario`. */
export function scenarioOf(view: ScenarioSource): Scenario {
  const ids = idsOf(view);
  const { plan, objectives: all = [] } = view.scenario ?? {};
  // One whose pieces have been taken off the field has nothing left to be about.
  const objectives = all
    .map((objective) => objectiveData(ids, objective))
    .filter((each) => !flawInObjective(each, each.side, each.pieces));
  return {
    ...layoutOf(view),
    ...(plan && planData(ids, plan)),
    ...(objectives.length > 0 && { objectives }),
  };
}

/** The same scenario with the parts of its first two sides exchanged. */
export function withSidesSwapped(scenario: Scenario): Scenario {
  const swap = <Item extends { side?: number | null }>(item: Item): Item =>
    item.side === 0 || item.side === 1 ? { ...item, side: 1 - item.side } : item;
  const { sides, objectives, arrivals, pieces } = scenario;
  const [first = plainRole(0), second = plainRole(1), ...others] = sides ?? [];
  return {
    ...scenario,
    pieces: pieces.map(swap),
    ...(sides && { sides: [second, first, ...others] }),
    ...(objectives && { objectives: objectives.map(swap) }),
    ...(arrivals && { arrivals: arrivals.map(swap) }),
  };
}

/** How far from its home edge a side usually sets up, in inches. */
export const ZONE_INCHES = 10;

export function zoneAlong({ width, depth }: Scenario['size'], edge: Edge): Zone {
  const across = edge === 'north' || edge === 'south';
  return {
    x: edge === 'east' ? width - ZONE_INCHES : 0,
    y: edge === 'north' ? depth - ZONE_INCHES : 0,
    width: across ? width : ZONE_INCHES,
    depth: across ? ZONE_INCHES : depth,
  };
}
