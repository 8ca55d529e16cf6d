import type { Refusal } from '../common/refusal.ts';
import { ENGINE } from './concerns.ts';
import type { Action } from './engine/action.ts';
import { type Audience, sentenceFor } from './engine/audience.ts';
import { amendmentsWithout, changedLines, NOT_STANDING } from './engine/history/commands.ts';
import { standingSince } from './engine/history/timeline.ts';
import type { Game } from './game.ts';
import { hidesSomething } from './roster/secrets.ts';

export interface LogEntry {
  seq: number;
  at: number;
  round: number;
  by: string;
  text: string;
  undone: boolean;
  undoable: boolean;
  /** On an undo or a roll-back, the actions that it took back. */
  undoes?: number[];
}

export interface LogPage {
  /** Newest first. */
  entries: LogEntry[];
  /** What to pass as `before` for the next, older page. */
  next: number | null;
}

/** What taking back one action would come to. */
export interface UndoPlan {
  alone: boolean;
  /** The later log lines that undoing it alone would change, as they would then read. */
  amended: string[];
  /** For `rollBack`. */
  through: number;
  /** How many actions a roll-back takes, and the newest of them. */
  total: number;
  entries: LogEntry[];
}

const PLAN_ENTRIES = 100;

export function logEntries(game: Game, actions: readonly Action[], audience: Audience): LogEntry[] {
  const oldest = Math.min(...actions.map(({ seq }) => seq));
  const standing = new Map(standingSince(game, oldest).map((action) => [action.seq, action]));
  return actions.map((action) => ({
    seq: action.seq,
    at: action.at,
    round: action.round,
    by: action.by.name,
    text: sentenceFor(audience, game.battle, standing.get(action.seq) ?? action),
    undone: action.undoable && !standing.has(action.seq),
    undoable: standing.has(action.seq),
    undoes: action.events.find((event) => event.type === 'undone')?.seqs,
  }));
}

export function planUndo(game: Game, seq: number, audience: Audience): UndoPlan | Refusal {
  const actions = standingSince(game, seq);
  const [action, ...later] = actions;
  if (action?.seq !== seq) return NOT_STANDING;
  // What depends on a hidden edit would tell which one it was.
  const isHidden = game.battle.sides.some(
    (side) => action.guards?.includes(side.id) && hidesSomething(side) && !audience.includes(side.id),
  );
  const amendments =
    isHidden && later.length > 0 ? undefined : amendmentsWithout(ENGINE, game, action, later);
  return {
    alone: amendments !== undefined,
    amended: changedLines(later, amendments ?? []).map((line) => sentenceFor(audience, game.battle, line)),
    through: game.seq,
    total: actions.length,
    entries: logEntries(game, actions.slice(-PLAN_ENTRIES).reverse(), audience),
  };
}
