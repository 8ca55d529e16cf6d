import type { Action } from '../game/engine/action.ts';
import type { LentCatalog } from '../protocol/catalog.ts';
import type { Seats } from './seats.ts';

/** What makes a command count once: who sent which id, and what it said. */
export interface Receipt {
  key: string;
  bodyHash: string;
}

export interface VersionedSeats {
  version: number;
  seats: Seats;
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

/** Something was stored by a later release, which this one must neither read nor write over. */
export class NewerFormatError extends Error {
  constructor(what: string, found: number, known: number) {
    super(
      `${what} is in format ${found}, and this Lancecall reads up to format ${known}. Update Lancecall to open it.`,
    );
  }
}

/** A game whose log or seats cannot be read back, or that the rules fail on. */
export class DamagedGameError extends Error {}

/**
 * Where games are kept. A write has reached the disk by the time its promise resolves. One that rejects may have too.
 * A write that is given `alertsDueAt` sets the game's alert time in the same transaction, so no crash comes between them.
 */
export interface GameStore {
  /** Only a store that several servers share has one. */
  readonly feed?: Feed;

  /** False when the code is taken. */
  createGame(code: string, actions: readonly Action[], seats: Seats): Promise<boolean>;
  deleteGame(code: string): Promise<void>;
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
  /** Oldest first. A store may stop early, after the action that takes it past `enoughBytes`. */
  readActions(code: string, afterSeq: number, enoughBytes?: number): Promise<Action[]>;
  /** Newest first, and it may stop early in the same way. */
  readPage(code: string, beforeSeq: number, limit: number, enoughBytes?: number): Promise<Action[]>;
  findReceipt(code: string, key: string): Promise<{ seq: number; bodyHash: string } | undefined>;

  /** Undefined when there is no such game. */
  readSeats(code: string): Promise<VersionedSeats | undefined>;
  /** Stores the next version. False when someone else has written since `version`. */
  writeSeats(code: string, seats: Seats, version: number, alertsDueAt?: number): Promise<boolean>;

  /** The key of the game's read-only report: `key`, unless it has one already. Undefined when there is no such game. */
  shareReport(code: string, key: string): Promise<string | undefined>;
  unshareReport(code: string): Promise<void>;
  /** The game's code. */
  findSharedReport(key: string): Promise<string | undefined>;
}

/** The catalog that each game's host has lent. It goes when its game does. */
export interface CatalogStore {
  /** Replaces the game's catalog. It does nothing when there is no such game. */
  writeCatalog(code: string, catalog: LentCatalog): Promise<void>;
  readCatalog(code: string): Promise<LentCatalog | undefined>;
  deleteCatalog(code: string): Promise<void>;
}

/** As much of a log as is read or written without letting other games have a turn. */
export const PART_BYTES: number = 256 * 1024;

/** A store refuses a whole part for one damaged action. These are the ones before it, of which there may be none. */
async function readSinglyToDamage(store: GameStore, code: string, afterSeq: number): Promise<Action[]> {
  const actions: Action[] = [];
  try {
    for (let seq = afterSeq + 1; ; seq++) {
      const [action] = await store.readPage(code, seq + 1, 1);
      if (action?.seq !== seq) return actions;
      actions.push(action);
    }
  } catch (error) {
    if (error instanceof DamagedGameError) return actions;
    throw error;
  }
}

/**
 * The log after `afterSeq`, a part at a time, so that a long one is never in memory twice.
 * It gives every action before one that cannot be read, and only then throws.
 */
export async function* readParts(
  store: GameStore,
  code: string,
  afterSeq = 0,
  throughSeq = Infinity,
): AsyncGenerator<Action[]> {
  for (let seq = afterSeq; seq < throughSeq; ) {
    const part = await store.readActions(code, seq, PART_BYTES).catch(async (error: unknown) => {
      const before = error instanceof DamagedGameError ? await readSinglyToDamage(store, code, seq) : [];
      return before.length > 0 ? before : Promise.reject(error);
    });
    if (part.length === 0) return;
    yield part.slice(0, throughSeq - seq);
    seq += part.length;
  }
}
