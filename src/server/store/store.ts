import type { Action } from '../../game/action.ts';
import type { Seats } from '../seats.ts';

/** What makes a command count once: who sent which id, and what it said. */
export interface Receipt {
  key: string;
  bodyHash: string;
}

export interface VersionedSeats {
  version: number;
  seats: Seats;
}

/** Where games are kept. A write has reached the disk by the time its promise resolves. */
export interface Store {
  /** False when the code is taken. */
  createGame(code: string, actions: readonly Action[], seats: Seats): Promise<boolean>;
  deleteGame(code: string): Promise<void>;

  /** False when the game has an action with that `seq` or receipt already, or is gone. */
  append(code: string, action: Action, receipt: Receipt | null): Promise<boolean>;
  /** Oldest first. */
  readActions(code: string, afterSeq: number): Promise<Action[]>;
  /** Newest first. */
  readPage(code: string, beforeSeq: number, limit: number): Promise<Action[]>;
  findReceipt(code: string, key: string): Promise<{ seq: number; bodyHash: string } | undefined>;

  /** Undefined when there is no such game. */
  readSeats(code: string): Promise<VersionedSeats | undefined>;
  /** Stores the next version. False when someone else has written since `version`. */
  writeSeats(code: string, seats: Seats, version: number): Promise<boolean>;

  /** Rejects when the store does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
