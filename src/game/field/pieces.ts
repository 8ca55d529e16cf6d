/** Adding, finding and damaging pieces, for every command that touches one. */
import { defaultFactor, TERRAIN } from '../../rules/fire/terrain.ts';
import { LIMITS } from '../limits.ts';
import { findSide, must } from '../lookup.ts';
import type { Play } from '../play.ts';
import { conflict, NO_SUCH_SIDE, type Refusal } from '../refusal.ts';
import { type FieldPiece, findPiece, type Ground } from './field.ts';
import { damaged } from './fires.ts';
import type { NewPiece, PieceRef } from './schemas.ts';

export const NO_SUCH_PIECE: Refusal = conflict('noSuchPiece', 'That piece is not on the field.');

/** The CF of a scenario's dish, for an objective that names none. */
const OBJECTIVE_FACTOR = 60;

/** "Woods 3": the first number that nothing of that name has. */
export function nextLabel(stem: string, others: readonly { label: string }[]): string {
  for (let number = 1; ; number++) {
    if (!others.some(({ label }) => label === `${stem} ${number}`)) return `${stem} ${number}`;
  }
}

function stemOf({ terrain }: NewPiece): string {
  const word = terrain === null ? 'objective' : (TERRAIN.rows[terrain].label.split(' ').at(-1) ?? '');
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function addPiece(play: Play, given: NewPiece): FieldPiece | Refusal {
  const others = Object.values(play.battle.field.pieces);
  if (others.length >= LIMITS.pieces) {
    return conflict('limit', `A game has at most ${LIMITS.pieces} fires, objectives and pieces of terrain.`);
  }
  const { terrain, sideId = null, at = null, conditions = [] } = given;
  if (sideId !== null && !findSide(play.battle, sideId)) return NO_SUCH_SIDE;
  const usual = terrain === null ? OBJECTIVE_FACTOR : defaultFactor(terrain);
  const start = { terrain, tf: given.tf === undefined ? usual : given.tf };
  const piece = {
    id: play.newId('f'),
    label: given.label ?? nextLabel(stemOf(given), others),
    ...damaged(start, 0),
    start,
    objective: given.objective ?? terrain === null,
    sideId,
    at,
    conditions,
    fire: null,
    downwind: {},
  };
  play.emit({ type: 'pieceAdded', piece });
  return piece;
}

export function reachPiece(play: Play, ref: PieceRef): FieldPiece | Refusal {
  if (!('pieceId' in ref)) return addPiece(play, ref);
  play.read(ref.pieceId);
  return findPiece(play.battle, ref.pieceId) ?? NO_SUCH_PIECE;
}

/** "TF 3", "CF 40". Null for ground that has neither. */
export function factorText({ terrain, tf }: Ground): string | null {
  if (tf === null) return null;
  return `${terrain === null || TERRAIN.rows[terrain].becomes === 'rubble' ? 'CF' : 'TF'} ${tf}`;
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
