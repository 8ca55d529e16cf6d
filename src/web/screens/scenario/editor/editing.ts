/** The changes to a scenario that reach further than the field that was edited. */
import { oneLine } from '../../../../common/text.ts';
import { count } from '../../../../common/words.ts';
import { zoneAlong } from '../../../../game/scenario/data.ts';
import type { RoleData, Scenario } from '../../../../game/scenario/schemas.ts';
import type { Edge, Zone } from '../../../../game/scenario/state.ts';
import { lineProblem } from '../../../parts/roster/names.ts';
import { rolesOf } from '../brief/brief.ts';

/** What each part of the editor is given. */
export interface Editing {
  scenario: Scenario;
  onChange: (scenario: Scenario) => void;
}

/** Objectives count the pieces, so those after it move up. */
export function withoutPiece(scenario: Scenario, index: number): Scenario {
  const renumber = (piece: number): number[] => (piece === index ? [] : [piece > index ? piece - 1 : piece]);
  return {
    ...scenario,
    pieces: scenario.pieces.toSpliced(index, 1),
    objectives: scenario.objectives?.map((each) =>
      each.pieces ? { ...each, pieces: each.pieces.flatMap(renumber) } : each,
    ),
  };
}

/** Its objectives and arrivals go with it, and its pieces become nobody's. */
export function withoutLastSide(scenario: Scenario): Scenario {
  const sides = rolesOf(scenario).slice(0, -1);
  const stays = ({ side }: { side?: number | null }): boolean => side !== sides.length;
  return {
    ...scenario,
    sides,
    pieces: scenario.pieces.map((piece) => (stays(piece) ? piece : { ...piece, side: null })),
    objectives: scenario.objectives?.filter(stays),
    arrivals: scenario.arrivals?.filter(stays),
  };
}

function isUsualZone(zone: Zone, size: Scenario['size'], edge: Edge | null | undefined): boolean {
  if (!edge) return false;
  return Object.entries(zoneAlong(size, edge)).every(([key, inches]) => zone[key as keyof Zone] === inches);
}

/** The zone along a side's home edge follows that edge. A side with no zone gets one. */
export function withEdge(role: RoleData, size: Scenario['size'], edge: Edge | null): RoleData {
  const { zones = [] } = role;
  const own = zones.filter((zone) => !isUsualZone(zone, size, role.edge));
  const follows = edge !== null && (zones.length === 0 || own.length < zones.length);
  return { ...role, edge, zones: follows ? [zoneAlong(size, edge), ...own] : own };
}

/** The zone along a side's home edge stays along it. */
export function withSize(scenario: Scenario, size: Scenario['size']): Scenario {
  const resize = (role: RoleData): RoleData => ({
    ...role,
    zones: role.zones?.map((zone) =>
      role.edge && isUsualZone(zone, scenario.size, role.edge) ? zoneAlong(size, role.edge) : zone,
    ),
  });
  return { ...scenario, size, sides: scenario.sides?.map(resize) };
}

/** A blank is no text at all. */
export function orNothing(text: string): string | undefined {
  return text === '' ? undefined : text;
}

export function optionalLineProblem(
  text: string | undefined,
  noun: string,
  most: number,
): string | undefined {
  return text === undefined ? undefined : lineProblem(oneLine(text), noun, most);
}

export function excessProblem(text: string | undefined, most: number): string | undefined {
  const excess = (text ?? '').trim().length - most;
  return excess > 0 ? `This is ${count(excess, 'character')} too long.` : undefined;
}
