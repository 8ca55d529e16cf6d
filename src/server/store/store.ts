import type { Action } from '../../game/engine/action.ts';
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

/** When a game's alerts next need looking at. */
export interface AlertTime {
  code: string;
  dueAt: number;
  version: number;
}

export interface AlertClaim {
  /** One wait at one address. */
  key: string;
  /** How far into the wait the alert belongs. */
  afterMs: number;
  /** Whether it will be on a phone, and so need clearing. */
  showing: boolean;
}

/** Whoever keeps games in memory while other processes write to them. */
export interface Follower {
  /** `seq` is there when the change was one new action. */
  changed(code: string, seq?: number): void;
  /** Any game may have changed unannounced. */
  missed(): void;
  report(error: unknown): void;
}

/** News of every process's writes, until the store is closed. */
export interface Feed {
  follow(follower: Follower): Promise<void>;
}

/**
 * Where games are kept. A write has reached the disk by the time its promise resolves. One that rejects may have too.
 * A write that is given `alertsDueAt` sets the game's alert time in the same transaction, so no crash comes between them.
 */
export interface Store {
  /** Only a store that several servers share has one. */
  readonly feed?: Feed;

  /** False when the code is taken. */
  createGame(code: string, actions: readonly Action[], seats: Seats): Promise<boolean>;
  deleteGame(code: string): Promise<void>;
  /** Deletes up to `limit` games whose newest action came before that time, and gives their codes. */
  deleteOldGames(before: number, limit: number): Promise<string[]>;

  /**
   * False when the game has an action with that `seq` or receipt already, or is gone.
   * On a shared store also when the seats have moved on from `seatsVersion`, since the sender may have lost theirs.
   */
  append(
    code: string,
    action: Action,
    receipt: Receipt | null,
    alertsDueAt?: number,
    seatsVersion?: number,
  ): Promise<boolean>;
  /** Oldest first. */
  readActions(code: string, afterSeq: number): Promise<Action[]>;
  /** Newest first. */
  readPage(code: string, beforeSeq: number, limit: number): Promise<Action[]>;
  findReceipt(code: string, key: string): Promise<{ seq: number; bodyHash: string } | undefined>;

  /** Undefined when there is no such game. */
  readSeats(code: string): Promise<VersionedSeats | undefined>;
  /** Stores the next version. False when someone else has written since `version`. */
  writeSeats(code: string, seats: Seats, version: number, alertsDueAt?: number): Promise<boolean>;

  /** The games that have an alert time, soonest first. */
  readAlertTimes(limit: number): Promise<AlertTime[]>;
  /** Sets the next time, or none. False when the time has been set since `version`. */
  putOffAlerts(code: string, dueAt: number | null, version: number): Promise<boolean>;
  /** True for one caller only, and for none once that key has a claim as late or later. */
  claimAlert(code: string, claim: AlertClaim): Promise<boolean>;
  /** Forgets a key's claims, so that its alert can be tried again. */
  releaseAlert(code: string, key: string): Promise<void>;
  readShowingAlerts(code: string): Promise<string[]>;
  /** True for the one caller that finds the key's alert showing. Its claim stands. */
  claimClearing(code: string, key: string): Promise<boolean>;

  /** The key of the game's read-only report: `key`, unless it has one already. Undefined when there is no such game. */
  shareReport(code: string, key: string): Promise<string | undefined>;
  unshareReport(code: string): Promise<void>;
  /** The game's code. */
  findSharedReport(key: string): Promise<string | undefined>;

  /** For what a server makes once, such as its push keys: answers with the first value ever given that name. */
  keepFirst(name: string, value: string): Promise<string>;

  /** Rejects when the store does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
