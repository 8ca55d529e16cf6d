/** What a piece is made of, and what it is called. The phone and the server both go through here. */
import { defaultFactor, TERRAIN, TERRAIN_GRADES, type Terrain } from '../../rules/fire/terrain.ts';
import { LIMITS } from '../engine/limits.ts';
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

export function isObjective({ objective, terrain }: NewPiece): boolean {
  return objective ?? terrain === null;
}

/** The damage that a piece has taken. */
export function factorLost({ start, tf }: Pick<FieldPiece, 'start' | 'tf'>): number {
  return Math.max(0, (start.tf ?? 0) - (tf ?? 0));
}

/** `tf` is what is left, and `startTf` what there was before any damage. */
interface Correction extends Partial<Ground> {
  startTf?: number;
}

/**
 * Correcting a number is not damage. A lower `tf` lowers the start by as much, unless it is 0, which says that the
 * piece is down. A higher one first takes back the damage that was entered.
 */
function startFactor(piece: FieldPiece, tf: number | null): number | null {
  if (tf === piece.tf || (tf === 0 && piece.start.tf !== null)) return piece.start.tf;
  if (tf === null) return null;
  const restored = Math.max(0, tf - (piece.tf ?? 0));
  return Math.min(LIMITS.factor, tf + Math.max(0, factorLost(piece) - restored));
}

/** A piece's ground after a correction, both as it stands and as it was placed. */
export function correctedGround(piece: FieldPiece, given: Correction): Ground & { start: Ground } {
  const { startTf } = given;
  const following = startTf === undefined ? piece.tf : Math.max(0, startTf - factorLost(piece));
  const tf = given.tf === undefined ? following : given.tf;
  // Woods that turn out to have some TF left after all are woods again.
  const standing = !piece.tf && tf && factorLost(piece) > 0 ? piece.start.terrain : piece.terrain;
  const retyped = given.terrain !== undefined && given.terrain !== piece.terrain;
  const terrain = given.terrain === undefined ? standing : given.terrain;
  const start = { terrain: retyped ? terrain : piece.start.terrain, tf: startTf ?? startFactor(piece, tf) };
  return { ...damaged({ terrain, tf }, 0), start };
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
    objective: isObjective(given),
    sideId,
    at,
    conditions,
    fire: null,
    downwind: {},
  };
}
