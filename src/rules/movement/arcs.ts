import { PAGES } from '../pages.ts';
import { table } from '../working.ts';

/** Angles are in degrees, clockwise from the way the unit faces. */
export const ARCS = table('Arcs', PAGES.movement, {
  front: {
    label: "'Mech",
    text: "Fires into the front half of its base. At least half the target's base must be inside.",
    centre: 0,
    width: 180,
  },
  quad: { label: 'Quad', text: 'Fires into a narrow front arc.', centre: 0, width: 90 },
  allRound: { label: 'Turret, infantry', text: 'Fire all round.', centre: 0, width: 360 },
  rearWeapons: { label: 'REAR weapons', text: 'Fire into the rear half.', centre: 180, width: 180 },
  rearHit: {
    label: 'Rear hit',
    text: "The line between the centres of the two bases crosses the target's rear hexside.",
    centre: 180,
    width: 60,
  },
});

export type Arc = keyof typeof ARCS.rows;

/** The smaller angle between two bearings, from 0 to 180. */
export function degreesApart(a: number, b: number): number {
  const turn = Math.abs(a - b) % 360;
  return Math.min(turn, 360 - turn);
}

export function inArc(arc: Arc, bearingDegrees: number): boolean {
  const { centre, width } = ARCS.rows[arc];
  return degreesApart(centre, bearingDegrees) <= width / 2;
}
