/** Game time: the milliseconds that have been played, pauses left out. Phones read it with the same functions. */
import type { RoundPhase } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';

const MINUTE_MS = 60_000;
const IDLE_MS = 60 * MINUTE_MS;
/** A big side's attacks can take over an hour, and on paper nobody taps anything meanwhile. */
const IDLE_UNDER_WAY_MS = 4 * IDLE_MS;

export type PhaseTimes = Record<RoundPhase, number>;

export interface ClockReading {
  elapsedMs: number;
  /** The clock is stopped before the game starts and after it ends. */
  state: 'running' | 'paused' | 'stopped';
}

/** The reading at the newest action, which happened at the server time `at`. */
export interface Clock extends ClockReading {
  at: number;
  /** Whether any turn has been started and is not yet done. */
  underWay: boolean;
}

/** A stretch of game time. */
export interface Span {
  fromMs: number;
  toMs: number;
}

/** When a turn came up and when it was started, in game time. Undo and Redo move both on by the time that is charged to nobody. */
export interface TurnCall {
  /** What commands call the turn. It changes when an undo reopens it. */
  id: string;
  calledAtMs: number;
  startedAtMs: number | null;
  /** How many reminders it took. Counts once the turn is started. */
  reminders: number;
  /** When the waiting really took place, as far as it came before such a move. */
  earlierWaits?: Span[];
}

export function minutesToMs(minutes: number): number {
  return Math.round(minutes * MINUTE_MS);
}

/** A game left alone for long enough past its last reminder has been paused since its newest action. */
export function readClock(clock: Clock, reminderMinutes: readonly number[], now: number): ClockReading {
  const { elapsedMs, state } = clock;
  if (state !== 'running') return { elapsedMs, state };
  const sinceMs = Math.max(0, now - clock.at);
  const idleMs = clock.underWay ? IDLE_UNDER_WAY_MS : IDLE_MS;
  if (sinceMs > minutesToMs(reminderMinutes.at(-1) ?? 0) + idleMs) return { elapsedMs, state: 'paused' };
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

/** The stretches in which the table has waited for this turn. */
export function waitSpans(
  { calledAtMs, startedAtMs, earlierWaits = [] }: TurnCall,
  elapsedMs: number,
): Span[] {
  const fromMs = earlierWaits.reduce((sum, span) => sum + span.toMs - span.fromMs, calledAtMs);
  const toMs = startedAtMs ?? elapsedMs;
  return toMs > fromMs ? [...earlierWaits, { fromMs, toMs }] : earlierWaits;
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
