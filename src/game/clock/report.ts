import { findPlayer } from '../engine/lookup.ts';
import { shownKeys } from '../engine/shown.ts';
import type { Game } from '../game.ts';
import { totalOf } from './pace.ts';
import type { PhaseTimes, PlayerTimes } from './time.ts';
import { addTurn, NO_TURNS, readClock, type TurnTiming, timeTurn } from './time.ts';
import { NO_PHASE_TIMES, timesSoFar } from './timekeeping.ts';

export interface RoundTimes extends PhaseTimes {
  round: number;
  totalMs: number;
}

export interface PlayerReport extends PlayerTimes {
  playerId: string;
  averageWaitMs: number;
  left: boolean;
}

export interface TimeReport {
  /** Of the rounds. */
  totalMs: number;
  /** Only of a battle that opened with a deployment. */
  deploymentMs?: number;
  rounds: RoundTimes[];
  players: PlayerReport[];
}

const shownTimes = shownKeys<PlayerTimes>([
  'name',
  'sideId',
  'turns',
  'waitedMs',
  'longestWaitMs',
  'playedMs',
  'reminders',
]);

/** Round times and turn-start times. A turn that is up counts once it has been started. */
export function timeReport(game: Game, now: number): TimeReport {
  const { battle } = game;
  const { elapsedMs } = readClock(game.clock, battle.reminderMinutes, now);
  const roundTimes = timesSoFar(game, elapsedMs);
  const rounds = Array.from({ length: battle.round }, (_, index): RoundTimes => {
    const times = roundTimes[index] ?? NO_PHASE_TIMES;
    return { round: index + 1, ...times, totalMs: totalOf(times) };
  });

  const running = new Map<string, TurnTiming>();
  for (const turn of battle.turns) {
    const call = game.calls[turn.id];
    if (call?.startedAtMs != null)
      running.set(turn.playerId, timeTurn(call, battle.reminderMinutes, elapsedMs));
  }
  const present = battle.sides.flatMap((side) =>
    side.players.map(({ id, name }): [string, PlayerTimes] => {
      const times = { ...NO_TURNS, ...battle.times[id], name, sideId: side.id };
      const timing = running.get(id);
      if (timing) addTurn(times, timing);
      return [id, times];
    }),
  );
  const gone = Object.entries(battle.times).filter(([playerId]) => !findPlayer(battle, playerId));
  const deploymentMs = battle.deploying ? elapsedMs : battle.deploymentMs;

  return {
    totalMs: rounds.reduce((sum, round) => sum + round.totalMs, 0),
    ...(deploymentMs !== null && { deploymentMs }),
    rounds,
    players: [...present, ...gone].map(([playerId, times], index) => ({
      playerId,
      ...shownTimes(times),
      averageWaitMs: times.turns === 0 ? 0 : Math.round(times.waitedMs / times.turns),
      left: index >= present.length,
    })),
  };
}
