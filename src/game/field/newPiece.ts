import type { FieldPiece } from './field.ts';
import { damaged } from './fires.ts';
import { groundOf, usualLabel } from './ground.ts';
import type { NewPiece } from './schemas.ts';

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
