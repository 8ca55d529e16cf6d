import type { Action } from './action.ts';
import type { Battle } from './battle.ts';
import { advanceTimekeeping, NO_TIME, type Timekeeping } from './clock/timekeeping.ts';
import { EMPTY_FIELD } from './field/field.ts';
import { advanceTimeline, type Timeline } from './history/timeline.ts';
import type { Access } from './rights.ts';
import { DEFAULT_REMINDER_MINUTES, DEFAULT_SETTINGS } from './settings/settings.ts';

/** The battle and its history, with everything that Undo leaves alone. Never changed in place. */
export interface Game extends Timeline, Timekeeping {
  /** The number of the newest action. */
  seq: number;
  access: Access;
}

const NO_BATTLE: Battle = {
  settings: DEFAULT_SETTINGS,
  reminderMinutes: DEFAULT_REMINDER_MINUTES,
  round: 0,
  phase: 'setup',
  over: false,
  sides: [],
  initiative: { attempt: 0, ranks: [], rolls: {} },
  order: [],
  steps: [],
  turns: [],
  doneIds: [],
  times: {},
  units: {},
  notices: {},
  field: EMPTY_FIELD,
};

/** What every log is folded from. */
export const NO_GAME: Game = {
  seq: 0,
  access: { hostOnly: false, closed: false },
  battle: NO_BATTLE,
  standing: null,
  previous: null,
  redo: null,
  revisedSeq: 0,
  ...NO_TIME,
};

/** The game after one more action. */
export function advance(game: Game, action: Action): Game {
  if (action.seq !== game.seq + 1) throw new Error(`Action ${action.seq} cannot follow action ${game.seq}.`);
  const timeline = advanceTimeline(game, action);
  const access = action.events.find((event) => event.type === 'accessSet')?.access ?? game.access;
  return { seq: action.seq, access, ...timeline, ...advanceTimekeeping(game, action, timeline.battle) };
}
