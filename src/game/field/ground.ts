/** What a piece is made of, and what it is called. The phone and the server both go through here. */
import { defaultFactor, TERRAIN, TERRAIN_GRADES, type Terrain } from '../../rules/fire/terrain.ts';
import type { FieldPiece, Ground } from './field.ts';
import { damaged } from './fires.ts';
import type { NewPiece } from './schemas.ts';

/** The CF of a scenario's dish, for an objective that names none. */
const OBJECTIVE_FACTOR = 60;

export function groundOf({ terrain, tf }: NewPiece): Ground {
  const usual = terrain === null ? OBJECTIVE_FACTOR : defaultFactor(terrain);
  return { terrain, tf: tf === undefined ? usual : tf };
}

/** "Woods 3": the stem with the lowest number that is not taken. */
export function nextLabel(stem: string, others: readonly { label: string }[]): string {
  for (let number = 1; ; number++) {
    if (!others.some(({ label }) => label === `${stem} ${number}`)) return `${stem} ${number}`;
  }
}

/** "Woods", for light, heavy and ultra-heavy alike. */
export function stemOf(terrain: Terrain | null): string {
  if (terrain === null) return 'Objective';
  return TERRAIN_GRADES[terrain]?.family ?? TERRAIN.rows[terrain].label;
}

export function usualLabel(terrain: Terrain | null, others: readonly { label: string }[]): string {
  return nextLabel(stemOf(terrain), others);
}

export function factorName(terrain: Terrain | null): 'TF' | 'CF' {
  return terrain === null || TERRAIN.rows[terrain].becomes === 'rubble' ? 'CF' : 'TF';
}

/** "TF 3", "CF 40". Null for ground that has neither. */
export function factorText({ terrain, tf }: Ground): string | null {
  return tf === null ? null : `${factorName(terrain)} ${tf}`;
}

/** A piece as it joins `others` on the field, with the usual values for whatever is not given. */
export function pieceFrom(id: string, given: NewPiece, others: readonly FieldPiece[]): FieldPiece {
  const { terrain, sideId = null, at = null, conditions = [] } = given;
  const start = groundOf(given);
  return {
    id,
    label: given.label ?? usualLabel(terrain, others),
    ...damaged(start, 0),
    start,
    objective: given.objective ?? terrain === null,
    sideId,
    at,
    conditions,
    fire: null,
    downwind: {},
  };
}
