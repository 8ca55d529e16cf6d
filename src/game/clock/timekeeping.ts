import type { Battle, GameEvent } from '../battle.ts';
import type { Action } from '../engine/action.ts';
import { undrafted } from '../engine/drafts.ts';
import type { Timeline } from '../engine/history/timeline.ts';
import { ROUND_PHASES } from '../engine/phases.ts';
import {
  bringBack,
  carriedOver,
  type Mark,
  type MarkChange,
  type Marks,
  NO_MARKS,
  playOn,
  takeBack,
} from './marks.ts';
import { type Clock, type PhaseTimes, readClock, type TurnCall } from './time.ts';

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
  marks: Marks;
}

export const NO_TIME: Timekeeping = {
  clock: { at: 0, elapsedMs: 0, state: 'stopped', underWay: false },
  paused: false,
  calls: {},
  phaseCalledAtMs: 0,
  roundTimes: [],
  marks: NO_MARKS,
};

/** As much of a battle as the clocks depend on. */
export interface Stage extends Pick<Battle, 'round' | 'phase' | 'deploying' | 'over' | 'reminderMinutes'> {
  initiative: { attempt: number };
  turns: readonly { id: string }[];
}

/** A copy that outlasts the draft that it is made from. */
export function stageOf({
  round,
  phase,
  deploying,
  over,
  reminderMinutes,
  initiative,
  turns,
}: Battle): Stage {
  return {
    round,
    phase,
    deploying,
    over,
    reminderMinutes: [...undrafted(reminderMinutes)],
    initiative: { attempt: initiative.attempt },
    turns: undrafted(turns).map(({ id }) => ({ id })),
  };
}

/** As much of a game as its clocks depend on. */
export interface TimedGame extends Timekeeping, Pick<Timeline, 'redo'> {
  battle: Stage;
}

/** The clocks after `action`, which turned `game.battle` into `battle`. */
export function advanceTimekeeping(game: TimedGame, action: Action, battle: Stage): Timekeeping {
  const has = (type: GameEvent['type']): boolean => action.events.some((event) => event.type === type);
  const { elapsedMs, state } = has('imported')
    ? { elapsedMs: game.clock.elapsedMs, state: 'paused' }
    : readClock(game.clock, game.battle.reminderMinutes, action.at);
  const begun = battle.phase !== 'setup' || battle.deploying;
  const paused = begun && (has('paused') || ((game.paused || state === 'paused') && !has('resumed')));
  const inPlay = begun && !battle.over;

  const change = markChangeBy(game, action);
  const restored = change?.restored ?? [];
  const calls = advanceCalls(game, action, battle, elapsedMs, restored);
  const underWay = Object.values(calls).some(({ startedAtMs }) => startedAtMs !== null);
  // Time spent in a phase that was undone is kept only for as long as Redo could bring the phase back.
  const charged = action.undoable && game.redo ? timesSoFar(game, elapsedMs) : chargePhase(game, elapsedMs);

  const leftPhase = phaseKey(battle) !== phaseKey(game.battle);
  const back = leftPhase ? restored.find(({ phase }) => phase) : undefined;
  let phaseCalledAtMs = leftPhase && !battle.over ? elapsedMs : game.phaseCalledAtMs;
  if (back?.phase) phaseCalledAtMs = back.phase.calledAtMs + elapsedMs - back.elapsedMs;

  const own: Mark = {
    seq: action.seq,
    elapsedMs,
    calls: battle.over === game.battle.over ? replacedIn(game.calls, calls) : game.calls,
    phase: leftPhase ? { calledAtMs: game.phaseCalledAtMs, roundTimes: charged } : null,
  };
  return {
    clock: {
      at: action.at,
      elapsedMs,
      state: inPlay ? (paused ? 'paused' : 'running') : 'stopped',
      underWay,
    },
    paused,
    calls,
    phaseCalledAtMs,
    roundTimes: back?.phase && has('redone') ? back.phase.roundTimes : charged,
    marks: change?.marksWith(own) ?? game.marks,
  };
}

function markChangeBy({ marks }: TimedGame, action: Action): MarkChange | undefined {
  if (action.undoable) return playOn(marks);
  for (const event of action.events) {
    if (event.type === 'undone') return takeBack(marks, event.seqs);
    if (event.type === 'redone') return bringBack(marks);
  }
  return undefined;
}

function phaseKey(battle: Stage): string {
  return `${battle.round} ${battle.phase} ${battle.initiative.attempt} ${battle.deploying} ${battle.over}`;
}

/** The round times once the current phase is charged with the time up to `elapsedMs`. */
function chargePhase(game: TimedGame, elapsedMs: number): readonly PhaseTimes[] {
  const { round, phase } = game.battle;
  if (phase === 'setup') return game.roundTimes;
  const roundTimes = [...game.roundTimes];
  const times = roundTimes[round - 1] ?? NO_PHASE_TIMES;
  roundTimes[round - 1] = { ...times, [phase]: times[phase] + elapsedMs - game.clock.elapsedMs };
  return roundTimes;
}

/** The same, without the phases after the current one, which have been undone. */
export function timesSoFar(game: TimedGame, elapsedMs: number): readonly PhaseTimes[] {
  const { round, phase } = game.battle;
  const roundTimes = chargePhase(game, elapsedMs).slice(0, round);
  const times = roundTimes[round - 1];
  if (!times || phase === 'setup') return roundTimes;
  const undone = ROUND_PHASES.slice(ROUND_PHASES.indexOf(phase) + 1).map((later) => [later, 0]);
  return roundTimes.with(round - 1, { ...times, ...Object.fromEntries(undone) });
}

type Calls = Timekeeping['calls'];

function replacedIn(before: Calls, after: Calls): Calls {
  if (before === after) return {};
  return Object.fromEntries(Object.entries(before).filter(([turnId, call]) => after[turnId] !== call));
}

function advanceCalls(
  game: TimedGame,
  action: Action,
  battle: Stage,
  elapsedMs: number,
  restored: readonly Mark[],
): Calls {
  const starts = action.events.filter((event) => event.type === 'turnStarted');
  // Most actions, attacks above all, leave the turns as they are.
  const { turns } = game.battle;
  const areSame =
    turns.length === battle.turns.length && turns.every(({ id }, at) => id === battle.turns[at]?.id);
  if (areSame && starts.length + restored.length === 0) return game.calls;

  const calls: Record<string, TurnCall> = {};
  for (const turn of battle.turns) {
    const current = game.calls[turn.id];
    const id = current?.id ?? (action.undoable ? turn.id : `${turn.id}r${action.seq}`);
    const mark = restored.find((each) => each.calls[turn.id]);
    const marked = mark?.calls[turn.id];
    const call =
      mark && marked
        ? { ...carriedOver(marked, mark.elapsedMs, elapsedMs), id }
        : (current ?? { id, calledAtMs: elapsedMs, startedAtMs: null, reminders: 0 });
    const start = starts.find(({ turnId }) => turnId === turn.id);
    calls[turn.id] = start ? { ...call, startedAtMs: elapsedMs, reminders: start.reminders } : call;
  }
  return calls;
}
