import { conflict, type Refusal } from '../../common/refusal.ts';
import type { SmokeDensity } from '../../rules/fire/smoke.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import type { FieldPiece } from './field.ts';
import { nextLabel } from './ground.ts';

/** Puts a smoke round's cloud on the field, and returns its label. */
export function addCloud(play: Play, density: SmokeDensity, at: FieldPiece['at']): string | Refusal {
  const others = Object.values(play.battle.field.clouds);
  if (others.length >= LIMITS.pieces)
    return conflict('limit', `A game has at most ${LIMITS.pieces} clouds of smoke.`);
  const label = nextLabel('Smoke', others);
  play.emit({ type: 'cloudSet', cloud: { id: play.newId('c'), density, offset: { x: 0, y: 0 }, label, at } });
  return label;
}
