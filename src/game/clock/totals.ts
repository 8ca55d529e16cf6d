import type { PlayerTimes } from '../battle.ts';
import type { TurnTiming } from './time.ts';

export const NO_TURNS: Omit<PlayerTimes, 'name' | 'sideId'> = {
  turns: 0,
  waitedMs: 0,
  longestWaitMs: 0,
  playedMs: 0,
  reminders: 0,
};

export function addTurn(times: PlayerTimes, turn: TurnTiming): PlayerTimes {
  return {
    ...times,
    turns: times.turns + 1,
    waitedMs: times.waitedMs + turn.waitedMs,
    longestWaitMs: Math.max(times.longestWaitMs, turn.waitedMs),
    playedMs: times.playedMs + turn.playedMs,
    reminders: times.reminders + turn.reminders,
  };
}
