import type { PlayerTimes } from '../battle.ts';
import type { TurnTiming } from './time.ts';

export const NO_TURNS: Omit<PlayerTimes, 'name' | 'sideId'> = {
  turns: 0,
  waitedMs: 0,
  longestWaitMs: 0,
  playedMs: 0,
  reminders: 0,
};

/** Changes `times` in place. */
export function addTurn(times: PlayerTimes, turn: TurnTiming): void {
  times.turns++;
  times.waitedMs += turn.waitedMs;
  times.longestWaitMs = Math.max(times.longestWaitMs, turn.waitedMs);
  times.playedMs += turn.playedMs;
  times.reminders += turn.reminders;
}
