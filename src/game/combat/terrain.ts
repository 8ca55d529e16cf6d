/** What an attack does to terrain and fires. */
import type { Attack } from '../../rules/attack/attack.ts';
import type { AttackOutcome } from '../../rules/attack/resolve.ts';
import { type FieldPiece, isAlight } from '../field/field.ts';
import { blast, kindle } from '../field/flames.ts';
import { damagePiece } from '../field/pieces.ts';
import type { Play } from '../play.ts';
import { conflict, malformed, type Refusal } from '../refusal.ts';
import type { Ignite } from './schemas.ts';
import { type Aimed, sparkOf } from './shot.ts';

/** Damages a piece that was hit, and blows its fire out if the attack can. Returns whether that destroyed it. */
export function strikePiece(
  play: Play,
  piece: FieldPiece,
  attack: Attack,
  outcome: AttackOutcome,
  inferno: boolean | undefined,
): boolean {
  if (outcome.result !== 'hit') return false;
  const left = damagePiece(play, piece, outcome.damage.total);
  const blown = attack.areaEffect && isAlight(left) && blast(play, left, outcome.damage.total, inferno);
  if (typeof blown === 'string') play.remark('the blast puts the fire out');
  return left.tf === 0 && piece.tf !== 0;
}

/** The roll for a fire that goes with an attack: deliberate after a hit on that piece, else an accident. */
export function igniteWith(
  play: Play,
  ignite: Ignite,
  aimed: Aimed,
  outcome: AttackOutcome,
  targetId: string | undefined,
): Refusal | undefined {
  const piece = ignite.piece ?? (targetId && { pieceId: targetId });
  if (!piece) return malformed('ignite.piece: say what may catch fire, since the target is a unit.');
  const deliberate = outcome.result === 'hit' && 'pieceId' in piece && piece.pieceId === targetId;
  if (!deliberate && !outcome.accident) {
    // A shot that was meant to light its target, and missed, is just a miss.
    return targetId ? undefined : conflict('noAccident', 'That attack cannot start a fire.');
  }
  const result = kindle(play, { ...ignite, piece }, sparkOf(play.battle, aimed, deliberate));
  if (typeof result === 'string') play.remark(result);
  else if (result.code === 'tooHard' || result.code === 'alight') play.remark('no new fire starts');
  else return result;
  return undefined;
}
