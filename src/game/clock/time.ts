/** Game time: the milliseconds that have been played, pauses left out. Phones read it with the same functions. */
import type { Play } from '../engine/play.ts';

const MINUTE_MS = 60_000;
const IDLE_MS = 60 * MINUTE_MS;

export interface ClockReading {
  elapsedMs: number;
  /** The clock is stopped before the game starts and after it ends. */
  state: 'running' | 'paused' | 'stopped';
}

/** The reading at the newest action, which happened at the server time `at`. */
export interface Clock extends ClockReading {
  at: number;
}

/** When a turn came up and when it was started, in game time. */
export interface TurnCall {
  /** What commands call the turn. It changes when an undo reopens it. */
  id: string;
  calledAtMs: number;
  startedAtMs: number | null;
  /** How many reminders it took. Counts once the turn is started. */
  reminders: number;
}

export function minutesToMs(minutes: number): number {
  return Math.round(minutes * MINUTE_MS);
}

/** A game left alone for an hour past its last reminder has been paused since its newest action. */
export function readClock(clock: Clock, reminderMinutes: readonly number[], now: number): ClockReading {
  const { elapsedMs, state } = clock;
  if (state !== 'running') return { elapsedMs, state };
  const sinceMs = Math.max(0, now - clock.at);
  if (sinceMs > minutesToMs(reminderMinutes.at(-1) ?? 0) + IDLE_MS) return { elapsedMs, state: 'paused' };
  return { elapsedMs: elapsedMs + sinceMs, state };
}

export function remindersAfter(waitedMs: number, reminderMinutes: readonly number[]): number {
  return reminderMinutes.filter((minutes) => minutesToMs(minutes) <= waitedMs).length;
}

export interface TurnTiming {
  calledAtMs: number;
  waitedMs: number;
  playedMs: number;
  reminders: number;
}

export function timeTurn(call: TurnCall, reminderMinutes: readonly number[], elapsedMs: number): TurnTiming {
  const startedAtMs = call.startedAtMs ?? elapsedMs;
  const waitedMs = Math.max(0, startedAtMs - call.calledAtMs);
  return {
    calledAtMs: call.calledAtMs,
    waitedMs,
    playedMs: Math.max(0, elapsedMs - startedAtMs),
    reminders: call.startedAtMs === null ? remindersAfter(waitedMs, reminderMinutes) : call.reminders,
  };
}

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

/** The clock at the moment of a command. */
export function clockOf({ game, now }: Play): ClockReading {
  return readClock(game.clock, game.battle.reminderMinutes, now);
}

export interface PlayerTimes {
  name: string;
  sideId: string;
  turns: number;
  waitedMs: number;
  longestWaitMs: number;
  playedMs: number;
  reminders: number;
}
