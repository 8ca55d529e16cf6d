import type { JSX } from 'preact';
import { pipsOf, type Track } from '../../../game/units/status.ts';
import type { Unit } from '../../../game/units/unit.ts';
import { TRACK_LABELS } from './wording.ts';

interface PipsProps {
  unit: Unit;
  track: Track;
  /** A longer track is shown as a number. */
  most: number;
}

/** Solid is left, struck through is pending, hollow is lost. Armor is round and structure square. */
export function Pips({ unit, track, most }: PipsProps): JSX.Element {
  const { printed, left, after } = pipsOf(unit, track);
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
