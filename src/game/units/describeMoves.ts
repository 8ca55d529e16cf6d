import { count } from '../../common/words.ts';
import { ALTITUDES } from '../../rules/unit/altitude.ts';
import { MOVEMENT, type MoveMode } from '../../rules/unit/moveModes.ts';
import type { Side } from '../roster/state.ts';
import { isFlying } from './flight.ts';
import { type Unit, type UnitMove, type UnitPlace, unitLabel } from './unit.ts';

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

function wordsFor(unit: Unit, move: UnitMove | null | undefined): { label: string; deed: string } {
  if (!move) return { label: 'not moved', deed: 'did not move after all' };
  if (!isFlying({ ...unit, move })) return { label: MOVEMENT.rows[move.mode].label, deed: DEEDS[move.mode] };
  const label = move.altitude && ALTITUDES.rows[move.altitude].label;
  return label ? { label, deed: `flew at ${label} altitude` } : { label: 'in flight', deed: 'flew' };
}

/** "Kiln (A2) jumped", or "Ana's Hammer moved: Ground ×3, Jump". It has to fit the Undo button. */
export function describeMoves(
  places: readonly UnitPlace<Side>[],
  moves: readonly (UnitMove | null)[],
): string {
  const subject = subjectOf(places);
  const told = places.map(({ unit }, at) => wordsFor(unit, moves[at]));
  const different = [...new Set(told.map(({ label }) => label))];
  if (different.length === 1) return `${subject} ${told[0]?.deed}`;
  const tallies = different.map((label) => {
    const times = told.filter((other) => other.label === label).length;
    return label + (times > 1 ? ` ×${times}` : '');
  });
  return `${subject} moved: ${tallies.join(', ')}`;
}
