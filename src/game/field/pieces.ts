/** Adding, finding and damaging pieces, for every command that touches one. */

import { conflict, type Refusal } from '../../common/refusal.ts';
import { densityChanges, describeMarkerChanges, type MarkerChange } from '../../rules/fire/changes.ts';
import { TERRAIN } from '../../rules/fire/terrain.ts';
import { LIMITS } from '../engine/limits.ts';
import { findSide, must, NO_SUCH_SIDE } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { mayEdit, NOT_EDITOR } from '../engine/rights.ts';
import { type FieldPiece, findPiece, isAlight } from './field.ts';
import { damaged } from './fires.ts';
import { factorText, isObjective, pieceFrom } from './ground.ts';
import type { NewPiece, PieceRef } from './schemas.ts';

export const NO_SUCH_PIECE: Refusal = conflict('noSuchPiece', 'That piece is not on the field.');

/** Terrain comes in as it first matters, so any player may add it. Objectives are the scenario's. */
export function addPiece(play: Play, given: NewPiece): FieldPiece | Refusal {
  if (isObjective(given) && !mayEdit(play.who)) return NOT_EDITOR;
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

/** Puts out the piece's fire, if it still burns. One that has made no smoke leaves nothing to keep. */
export function putOutFire(play: Play, pieceId: string): void {
  const fire = findPiece(play.battle, pieceId)?.fire;
  if (fire?.outRound !== null) return;
  const out = { ...fire, outRound: play.battle.round };
  play.emit({ type: 'pieceChanged', pieceId, change: { fire: fire.smoke && out } });
  remarkOnSmoke(play, densityChanges(fire, out));
}

export function remarkOnSmoke(play: Play, changes: readonly MarkerChange[]): void {
  if (changes.length > 0) play.remark(describeMarkerChanges(changes));
}

/** A fire goes out at TF 0, whether it burned its way there or not. */
export function starveFire(play: Play, pieceId: string): void {
  if (!isAlight(must(findPiece(play.battle, pieceId), 'a piece'))) return;
  play.remark('with nothing left to burn, its fire goes out');
  putOutFire(play, pieceId);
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
  if (change.tf === 0) starveFire(play, piece.id);
  return must(findPiece(play.battle, piece.id), 'a piece');
}
