import { count } from '../../common/words.ts';
import { MOVEMENT, type MoveMode } from '../../rules/unit/moveModes.ts';
import type { Side } from '../roster/state.ts';
import { type UnitMove, type UnitPlace, unitLabel } from './unit.ts';

const DEEDS: Record<MoveMode, string> = {
  still: 'stood still',
  ground: 'moved on the ground',
  minimum: 'made a minimum move',
  sprint: 'sprinted',
  jump: 'jumped',
  immobile: 'could not move',
};

function subjectOf(places: readonly UnitPlace<Side>[]): string {
  const [first] = places;
  if (!first || places.some(({ lance }) => lance.id !== first.lance.id)) return count(places.length, 'unit');
  return places.length === 1 ? unitLabel(first.unit) : `${first.player.name}'s ${first.lance.name}`;
}

/** "Kiln (A2) jumped", or "Ana's Hammer moved: Ground ×3, Jump". It has to fit the Undo button. */
export function describeMoves(
  places: readonly UnitPlace<Side>[],
  moves: readonly (UnitMove | null)[],
): string {
  const subject = subjectOf(places);
  const modes = moves.map((move) => move?.mode);
  const different = [...new Set(modes)];
  const [only] = different;
  if (different.length === 1) return `${subject} ${only ? DEEDS[only] : 'did not move after all'}`;
  const tallies = different.map((mode) => {
    const times = modes.filter((other) => other === mode).length;
    return (mode ? MOVEMENT.rows[mode].label : 'not moved') + (times > 1 ? ` ×${times}` : '');
  });
  return `${subject} moved: ${tallies.join(', ')}`;
}
