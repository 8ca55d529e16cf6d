import type { PhaseTimes } from './time.ts';

export interface Pace {
  /** Of the finished rounds. Null in round 1. */
  averageRoundMs: number | null;
  /** In game time. */
  roundBeganAtMs: number;
}

export function totalOf(times: PhaseTimes | undefined): number {
  return times ? times.initiative + times.movement + times.combat + times.end : 0;
}

export function paceOf(roundTimes: readonly PhaseTimes[], round: number, elapsedMs: number): Pace {
  const finished = roundTimes.slice(0, Math.max(0, round - 1));
  const totalMs = finished.reduce((sum, times) => sum + totalOf(times), 0);
  return {
    averageRoundMs: finished.length > 0 ? Math.round(totalMs / finished.length) : null,
    roundBeganAtMs: elapsedMs - totalOf(roundTimes[round - 1]),
  };
}

/**
 * How many more rounds fit after this one, at the average pace. It is −1 when not even this one will,
 * and null until a round has been timed.
 */
export function roundsThatFit(
  { averageRoundMs, roundBeganAtMs }: Pace,
  elapsedMs: number,
  untilClosingMs: number,
): number | null {
  if (!averageRoundMs) return null;
  const restOfRoundMs = Math.max(0, averageRoundMs - (elapsedMs - roundBeganAtMs));
  return Math.max(-1, Math.floor((untilClosingMs - restOfRoundMs) / averageRoundMs));
}
