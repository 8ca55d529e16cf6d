import { atOnce, type Steps } from '../common/steps.ts';
import type { Battle } from './battle.ts';
import { advanceTimekeeping, NO_TIME, type Timekeeping } from './clock/timekeeping.ts';
import { ENGINE } from './concerns.ts';
import { advanceTakenBack, NOTHING_TAKEN_BACK, type TakenBack } from './damage/takenBack.ts';
import type { Action } from './engine/action.ts';
import { advanceTimeline, type Timeline } from './engine/history/timeline.ts';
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

/** The game after one more action. */
export function advance(game: Game, action: Action): Game {
  return atOnce(advancing(game, action));
}

/** The same in steps. `outcome` is the battle after the action's events, when the caller has it already. */
export function* advancing(game: Game, action: Action, outcome?: Battle): Steps<Game> {
  if (action.seq !== game.seq + 1) throw new Error(`Action ${action.seq} cannot follow action ${game.seq}.`);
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
  const access = action.events.find((event) => event.type === 'accessSet')?.access ?? game.access;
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
