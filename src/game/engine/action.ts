import type { GameEvent } from '../battle.ts';

/** A player, or the host without a seat. */
export interface Author {
  id: string;
  name: string;
}

/** What a standing action comes to once an earlier one is undone. */
export type Amendment = Pick<Action, 'seq' | 'text' | 'events'>;

/** One accepted command, as its outcome: a row of the log. */
export interface Action {
  seq: number;
  /** The server's time, in milliseconds since 1970. */
  at: number;
  by: Author;
  /** The round that its log line is listed under. */
  round: number;
  /** Its log line, fit for anyone to read. */
  text: string;
  events: GameEvent[];
  undoable: boolean;
  /** What it depends on besides the subjects of its events. */
  reads?: string[];
  /** Sides whose secrets it touches: only they and the host may undo or redo it. */
  guards?: string[];
  /** For each side that stood revealed, the number of its newest reveal: `text` may hold its true name. */
  unmasked?: Record<string, number>;
  /** On an undo: the later actions that were worked out again, oldest first. */
  amendments?: Amendment[];
  /** On a standing action that is no longer as it was stored. It is never stored itself. */
  amended?: true;
}
