import { atOnce, type Steps } from '../common/steps.ts';
import type { Battle } from './battle.ts';
import {
  advanceTimekeeping,
  NO_TIME,
  type Stage,
  stageOf,
  type TimedGame,
  type Timekeeping,
} from './clock/timekeeping.ts';
import { ENGINE } from './concerns.ts';
import { advanceTakenBack, keptInPlay, NOTHING_TAKEN_BACK, type TakenBack } from './damage/takenBack.ts';
import type { Action } from './engine/action.ts';
import { advanceTimeline, push, type Timeline } from './engine/history/timeline.ts';
import { must } from './engine/lookup.ts';
import type { Access } from './engine/rights.ts';

/** The battle and its history, with everything that Undo leaves alone. Never changed in place. */
export interface Game extends Timeline, Timekeeping {
  /** The number of the newest action. */
  seq: number;
  access: Access;
  takenBack: TakenBack;
}

const NO_BATTLE: Battle = Object.assign({}, ...ENGINE.concerns.map(({ initial }) => initial));

/** What every log is folded from. */
export const NO_GAME: Game = {
  seq: 0,
  access: { hostOnly: false, closed: false },
  battle: NO_BATTLE,
  standing: null,
  snapshots: [],
  redo: null,
  revisedSeq: 0,
  takenBack: NOTHING_TAKEN_BACK,
  ...NO_TIME,
};

function checkOrder(seq: number, action: Action): void {
  if (action.seq !== seq + 1) throw new Error(`Action ${action.seq} cannot follow action ${seq}.`);
}

function accessAfter(access: Access, { events }: Action): Access {
  return events.find((event) => event.type === 'accessSet')?.access ?? access;
}

/** The game after one more action. */
export function advance(game: Game, action: Action): Game {
  return atOnce(advancing(game, action));
}

/** The same in steps. `outcome` is the battle after the action's events, when the caller has it already. */
export function* advancing(game: Game, action: Action, outcome?: Battle): Steps<Game> {
  checkOrder(game.seq, action);
  // Each stage of a roll-back or a redo may go over most of the game.
  if (!action.undoable) yield;
  const { battle, standing, snapshots, redo, revisedSeq } = yield* advanceTimeline(
    ENGINE,
    game,
    action,
    outcome,
  );
  if (!action.undoable) yield;
  const { clock, paused, calls, phaseCalledAtMs, roundTimes, marks } = advanceTimekeeping(
    game,
    action,
    battle,
  );
  if (!action.undoable) yield;
  const access = accessAfter(game.access, action);
  // Spelled out, since spreading two objects into one takes longer than the rest of this function.
  return {
    seq: action.seq,
    access,
    battle,
    standing,
    snapshots,
    redo,
    revisedSeq,
    takenBack: advanceTakenBack(game, action, battle),
    clock,
    paused,
    calls,
    phaseCalledAtMs,
    roundTimes,
    marks,
  };
}

/** The most actions that are applied before their clocks are worked out, which is done without a pause. */
const LONGEST_RUN = 256;

/** The game after undoable actions. It makes only the battles that Undo keeps, and not one for each action. */
function* advancingRun(game: Game, run: readonly Action[]): Steps<Game> {
  if (run.length === 0) return game;
  const stages: Stage[] = [];
  const history = yield* push(ENGINE, game, run, { watch: (battle) => stages.push(stageOf(battle)) });
  let { seq, access, takenBack } = game;
  let timed: TimedGame = game;
  for (const [index, action] of run.entries()) {
    checkOrder(seq++, action);
    const stage = must(stages[index], 'a stage');
    timed = Object.assign(advanceTimekeeping(timed, action, stage), { battle: stage, redo: null });
    access = accessAfter(access, action);
    takenBack = keptInPlay(takenBack, stage);
  }
  return { ...timed, ...history, seq, access, takenBack, revisedSeq: seq };
}

/** The same as `advancing` by each action in turn, but quicker, for when nobody needs the games in between. */
export function* replaying(game: Game, actions: readonly Action[]): Steps<Game> {
  let result = game;
  let run: Action[] = [];
  for (const action of actions) {
    if (action.undoable && run.length < LONGEST_RUN) {
      run.push(action);
      continue;
    }
    result = yield* advancing(yield* advancingRun(result, run), action);
    run = [];
    yield;
  }
  return yield* advancingRun(result, run);
}
