/** Adding, finding and damaging pieces, for every command that touches one. */

import { conflict, type Refusal } from '../../common/refusal.ts';
import { TERRAIN } from '../../rules/fire/terrain.ts';
import { LIMITS } from '../engine/limits.ts';
import { findSide, must, NO_SUCH_SIDE } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { type FieldPiece, findPiece } from './field.ts';
import { damaged } from './fires.ts';
import { factorText, pieceFrom } from './ground.ts';
import type { NewPiece, PieceRef } from './schemas.ts';

export const NO_SUCH_PIECE: Refusal = conflict('noSuchPiece', 'That piece is not on the field.');

export function addPiece(play: Play, given: NewPiece): FieldPiece | Refusal {
  const others = Object.values(play.battle.field.pieces);
  if (others.length >= LIMITS.pieces) {
    return conflict('limit', `A game has at most ${LIMITS.pieces} fires, objectives and pieces of terrain.`);
  }
  if (given.sideId && !findSide(play.battle, given.sideId)) return NO_SUCH_SIDE;
  const piece = pieceFrom(play.newId('f'), given, others);
  play.emit({ type: 'pieceAdded', piece });
  return piece;
}

export function findOrAddPiece(play: Play, ref: PieceRef): FieldPiece | Refusal {
  if (!('pieceId' in ref)) return addPiece(play, ref);
  play.read(ref.pieceId);
  return findPiece(play.battle, ref.pieceId) ?? NO_SUCH_PIECE;
}

/** Takes damage off a piece, remarks on what is left, and returns the piece as it then is. */
export function damagePiece(play: Play, piece: FieldPiece, damage: number): FieldPiece {
  const change = damaged(piece, damage);
  if (change.tf === piece.tf) return piece;
  play.emit({ type: 'pieceChanged', pieceId: piece.id, change });
  const remains =
    change.terrain === piece.terrain || !change.terrain
      ? 'destroyed'
      : `now ${TERRAIN.rows[change.terrain].label.toLowerCase()}`;
  play.remark(change.tf === 0 ? `${piece.label} is ${remains}` : `${factorText(change)} left`);
  return must(findPiece(play.battle, piece.id), 'a piece');
}
