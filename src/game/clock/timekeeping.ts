import type { Battle, GameEvent } from '../battle.ts';
import type { Action } from '../engine/action.ts';
import { revisedEvents } from '../engine/history/timeline.ts';
import type { RoundPhase } from '../engine/phases.ts';
import { ROUND_PHASES } from '../engine/phases.ts';
import type { Game } from '../game.ts';
import { type Clock, readClock, type TurnCall } from './time.ts';

export type PhaseTimes = Record<RoundPhase, number>;

export const NO_PHASE_TIMES: PhaseTimes = { initiative: 0, movement: 0, combat: 0, end: 0 };

/** The clocks. Time does not run backwards, so they are kept outside what Undo folds. */
export interface Timekeeping {
  clock: Clock;
  /** Outlasts the end of the game, so that undoing the end does not take back a pause. */
  paused: boolean;
  /** By the id that the turn has in the battle. */
  calls: Readonly<Record<string, TurnCall>>;
  /** When the table was asked for this Initiative roll, or came into this phase, in game time. */
  phaseCalledAtMs: number;
  /** Game time spent in each phase, from round 1. */
  roundTimes: readonly PhaseTimes[];
}

export const NO_TIME: Timekeeping = {
  clock: { at: 0, elapsedMs: 0, state: 'stopped' },
  paused: false,
  calls: {},
  phaseCalledAtMs: 0,
  roundTimes: [],
};

/** The clocks after `action`, which turned `game.battle` into `battle`. */
export function advanceTimekeeping(game: Game, action: Action, battle: Battle): Timekeeping {
  const has = (type: GameEvent['type']): boolean => action.events.some((event) => event.type === type);
  const { elapsedMs, state } = has('imported')
    ? { elapsedMs: game.clock.elapsedMs, state: 'paused' }
    : readClock(game.clock, game.battle.reminderMinutes, action.at);
  const begun = battle.phase !== 'setup';
  const paused = begun && (has('paused') || ((game.paused || state === 'paused') && !has('resumed')));
  const inPlay = begun && !battle.over;
  return {
    clock: { at: action.at, elapsedMs, state: inPlay ? (paused ? 'paused' : 'running') : 'stopped' },
    paused,
    calls: advanceCalls(game, action, battle, elapsedMs),
    phaseCalledAtMs: phaseKey(battle) === phaseKey(game.battle) ? game.phaseCalledAtMs : elapsedMs,
    // Time spent in a phase that was undone is kept only for as long as Redo could bring the phase back.
    roundTimes: action.undoable && game.redo ? timesSoFar(game, elapsedMs) : chargePhase(game, elapsedMs),
  };
}

function phaseKey(battle: Battle): string {
  return `${battle.round} ${battle.phase} ${battle.initiative.attempt}`;
}

/** The round times once the current phase is charged with the time up to `elapsedMs`. */
function chargePhase(game: Game, elapsedMs: number): readonly PhaseTimes[] {
  const { round, phase } = game.battle;
  if (phase === 'setup') return game.roundTimes;
  const roundTimes = [...game.roundTimes];
  const times = roundTimes[round - 1] ?? NO_PHASE_TIMES;
  roundTimes[round - 1] = { ...times, [phase]: times[phase] + elapsedMs - game.clock.elapsedMs };
  return roundTimes;
}

/** The same, without the phases after the current one, which have been undone. */
export function timesSoFar(game: Game, elapsedMs: number): readonly PhaseTimes[] {
  const { round, phase } = game.battle;
  const roundTimes = chargePhase(game, elapsedMs).slice(0, round);
  const times = roundTimes[round - 1];
  if (!times || phase === 'setup') return roundTimes;
  const undone = ROUND_PHASES.slice(ROUND_PHASES.indexOf(phase) + 1).map((later) => [later, 0]);
  return roundTimes.with(round - 1, { ...times, ...Object.fromEntries(undone) });
}

function advanceCalls(
  game: Game,
  action: Action,
  battle: Battle,
  elapsedMs: number,
): Record<string, TurnCall> {
  // Most actions, attacks above all, leave the turns as they are.
  if (
    action.undoable &&
    battle.turns === game.battle.turns &&
    !action.events.some(({ type }) => type === 'turnStarted')
  )
    return game.calls;

  const { undone, redone } = revisedEvents(game, action);
  const startIn = (events: readonly GameEvent[], turnId: string): { reminders: number } | undefined =>
    events.filter((event) => event.type === 'turnStarted').find((event) => event.turnId === turnId);
  const closedIn = (events: readonly GameEvent[], turnId: string): boolean =>
    events.some((event) => event.type === 'turnClosed' && event.turnId === turnId);

  const calls: Record<string, TurnCall> = {};
  for (const turn of battle.turns) {
    const earlier = closedIn(undone, turn.id) ? undefined : game.calls[turn.id];
    const id = earlier?.id ?? (action.undoable ? turn.id : `${turn.id}r${action.seq}`);
    const call =
      earlier && !startIn(undone, turn.id)
        ? earlier
        : { id, calledAtMs: elapsedMs, startedAtMs: null, reminders: 0 };
    const start = startIn(action.events, turn.id) ?? startIn(redone, turn.id);
    calls[turn.id] = start
      ? { id, calledAtMs: call.calledAtMs, startedAtMs: elapsedMs, reminders: start.reminders }
      : call;
  }
  return calls;
}
