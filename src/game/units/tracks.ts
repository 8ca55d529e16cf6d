/** A card's armor and structure, as tracks of points. */
import type { Unit } from './unit.ts';

export const TRACKS = ['armor', 'structure'] as const;
export type Track = (typeof TRACKS)[number];

export const LOST = { armor: 'lostArmor', structure: 'lostStructure' } as const;

/** The points of a track: as printed, in force, and once this round's damage counts. */
export function pointsOf(unit: Unit, track: Track): { printed: number; left: number; after: number } {
  const printed = unit.card[track];
  const left = Math.max(0, printed - unit.condition[LOST[track]]);
  return { printed, left, after: Math.max(0, left - (unit.pending?.[track] ?? 0)) };
}
