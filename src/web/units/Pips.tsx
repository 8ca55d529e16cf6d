import type { JSX } from 'preact';
import type { Unit } from '../../game/units/unit.ts';

export const TRACK_LABELS = { armor: 'Armor', structure: 'Structure' } as const;
export type Track = keyof typeof TRACK_LABELS;
export const TRACKS = Object.keys(TRACK_LABELS) as Track[];
export const LOST = { armor: 'lostArmor', structure: 'lostStructure' } as const;

/** The points of a track: as printed, in force, and once this round's damage counts. */
export function pointsOf(unit: Unit, track: Track): { printed: number; left: number; after: number } {
  const printed = unit.card[track];
  const left = Math.max(0, printed - unit.condition[LOST[track]]);
  return { printed, left, after: Math.max(0, left - (unit.pending?.[track] ?? 0)) };
}

interface PipsProps {
  unit: Unit;
  track: Track;
  /** A longer track is shown as a number. */
  most: number;
}

/** Solid is left, struck through is pending, hollow is lost. Armor is round and structure square. */
export function Pips({ unit, track, most }: PipsProps): JSX.Element {
  const { printed, left, after } = pointsOf(unit, track);
  const label = `${TRACK_LABELS[track]} ${left} of ${printed}${after < left ? `, ${left - after} pending` : ''}`;
  const stateOf = (index: number): string => (index < after ? 'left' : index < left ? 'pending' : 'lost');
  return (
    <span class={`unit-pips ${track}`} role="img" aria-label={label}>
      {printed > most || printed === 0 ? (
        <span class="figure">
          {left}
          {after < left && ` → ${after}`} <span class="muted">/ {printed}</span>
        </span>
      ) : (
        Array.from({ length: printed }, (_, index) => <i key={index} class={stateOf(index)} />)
      )}
    </span>
  );
}
