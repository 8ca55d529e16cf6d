import type { Card, UnitType } from './card/card.ts';
import { table } from './working.ts';

/** How a destroyed unit is valued: by its type, or by its PV at Skill 4. */
export const KILL_VALUES = ['type', 'points'] as const;
export type KillValue = (typeof KILL_VALUES)[number];

/** A type that is not listed is worth nothing. */
export const KILL_POINTS = table<Partial<Record<UnitType, number>>>('Victory points for a kill', '126–134', {
  BM: 5,
  IM: 3,
  PM: 3,
  CV: 3,
  SV: 2,
  BA: 2,
  CI: 1,
  AF: 5,
  CF: 3,
  SC: 5,
  DS: 10,
  DA: 10,
});

export function killPoints(
  { type, basePoints }: Pick<Card, 'type' | 'basePoints'>,
  value: KillValue,
): number {
  return value === 'points' ? basePoints : (KILL_POINTS.rows[type] ?? 0);
}
