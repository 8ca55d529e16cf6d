/** What screens ask of the field. */
import {
  type FieldPiece,
  type FieldState,
  findPiece,
  type Ground,
  isAlight,
} from '../../../game/field/field.ts';
import { groundOf, usualLabel } from '../../../game/field/ground.ts';
import type { PieceRef } from '../../../game/field/schemas.ts';
import type { View } from '../../../game/view.ts';

interface WithField {
  field: FieldState;
}

/** A piece that is on the field, or one as it would be added. */
export type PieceOrNew = Ground & Partial<FieldPiece> & { label: string };

export function allPieces({ field }: WithField): FieldPiece[] {
  return Object.values(field.pieces);
}

export function pieceOrNew(table: WithField, ref: PieceRef): PieceOrNew | undefined {
  if ('pieceId' in ref) return findPiece(table, ref.pieceId);
  return { ...groundOf(ref), label: ref.label ?? usualLabel(ref.terrain, allPieces(table)) };
}

export function isDestroyed({ objective, tf }: FieldPiece): boolean {
  return objective && tf === 0;
}

export function mayCatch(piece: FieldPiece): boolean {
  return piece.terrain !== null && !isAlight(piece) && !isDestroyed(piece);
}

/** Whether a fire burned during this round's Movement, and has yet to be answered for. */
export function threatensUnits(view: View): boolean {
  const { round, phase, field, settings } = view;
  const open = settings.fire && field.settled.round < round && ['movement', 'combat', 'end'].includes(phase);
  return open && field.alightAtRoundStart.length > 0;
}

/** The last End Phase's changes, for as long as someone may still be making them. */
export function changesDue({ field, round, phase }: View): readonly string[] {
  const { settled } = field;
  const due =
    phase === 'end' ? settled.round === round : phase === 'initiative' && settled.round === round - 1;
  return due ? settled.changes : [];
}
