/** A small outline for each kind of unit, drawn on a grid of 24 by 24. */

import { type Card, familyOf, type UnitType } from '../../../rules/card/card.ts';
import { type MoveSuffix, parseMove } from '../../../rules/card/move.ts';

export const SILHOUETTES = {
  mech: 'M10 1h4v3h5l3 2v8h-3V8h-2l-2 4 3 5-1 4h3v2h-6v-6l-2-3-2 3v6H4v-2h3l-1-4 3-5-2-4H5v6H2V6l3-2h5z',
  industrialMech:
    'M7 3h10v2h5v7h1v4h-2v-2h-1v2h-2v-4h1V8h-2v6h-1v7h2v2h-5v-8h-2v8H6v-2h2v-7H7V8H5v4h1v4H4v-2H3v2H1v-4h1V5h5zM9 5v3h6V5z',
  protoMech: 'M8 4l4 2 4-2-1 5h3l3 5-2 1-3-3-1 3 3 3-2 5h-3l1-4-2-2-2 2 1 4H8l-2-5 3-3-1-3-3 3-2-1 3-5h3z',
  tracked: 'M6 6h8l1 1h9v2h-8v2h4l3 3H1l1-3h3zM1 15h22l-3 5H4z',
  wheeled:
    'M1 7h14l4 4h4v5h-2l-2-2h-3l-2 2h-4l-2-2H5l-2 2H1zM6.5 15a3 3 0 100 6 3 3 0 000-6M17.5 15a3 3 0 100 6 3 3 0 000-6',
  hover: 'M2 5h3v5h4l2-3h4l6 6H2zM2 14h20l1 3H1zM3 19h4v2H3zM10 19h4v2h-4zM17 19h4v2h-4z',
  vtol: 'M4 4h20v2h-9v2h3l5 5-2 3h-2v2h3v2H9v-2h3v-2l-3-3H2L0 7h2l2 3h6l3-2V6H4zM14 16v2h3v-2z',
  wige: 'M1 6h5l2 5h10l6 3-2 2h-7l-6 3H5l3-3H3zM12 20h10v1.5H12z',
  naval: 'M10 4h2v4h3v3h6v1.5h-5V14h8l-4 6H3l-3-6h6v-3h2V8h2z',
  battleArmor: 'M9 5l1-2h4l1 2V3h4v5l2 1v7h-3v-4h-2v3l1 8h-4l-1-6-1 6H7l1-8v-3H6v4H3V9l2-1V3h4zM10 6v2h4V6z',
  infantry:
    'M4 6h3v3H4zM2 10h7v6H8v6H6v-5H5v5H3v-6H2zM14 3h3v3h-3zM12 7h7v1h5v2h-5v4l1 8h-3l-1.5-6-1.5 6h-3l1-8z',
  fighter: 'M12 1l2 6v3l9 6v2l-9-1v2l3 3v1l-5-1-5 1v-1l3-3v-2l-9 1v-2l9-6V7z',
  ship: 'M9 2h6l5 5 1 6-2 4 3 5h-3l-3-3h-2l1 3H9l1-3H8l-3 3H2l3-5-2-4 1-6zM8 8v2h8V8z',
  building: 'M3 22V9h6V2h12v20zM12 5v3h6V5zM12 11v3h6v-3zM5 12v3h3v-3z',
} as const;

export type Silhouette = keyof typeof SILHOUETTES;

const BY_TYPE: Partial<Record<UnitType, Silhouette>> = {
  BM: 'mech',
  IM: 'industrialMech',
  PM: 'protoMech',
  BA: 'battleArmor',
  CI: 'infantry',
  AF: 'fighter',
  CF: 'fighter',
};

const BY_MOTIVE: Partial<Record<MoveSuffix, Silhouette>> = {
  w: 'wheeled',
  'w(b)': 'wheeled',
  'w(m)': 'wheeled',
  r: 'wheeled',
  h: 'hover',
  v: 'vtol',
  g: 'wige',
  n: 'naval',
  s: 'naval',
  a: 'fighter',
  i: 'ship',
  k: 'ship',
};

export function silhouetteOf({ type, move }: Pick<Card, 'type' | 'move'>): Silhouette {
  const family = familyOf(type);
  if (family === 'vehicle') return BY_MOTIVE[parseMove(move, type)?.[0]?.suffix ?? 't'] ?? 'tracked';
  return BY_TYPE[type] ?? (family === 'aerospace' ? 'ship' : 'building');
}
