/** The IndexedDB database that holds this device's games, and its copies of games on a server. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { conflict, type Refusal } from '../../../common/refusal.ts';
import type { ActionRow } from '../../../room/rows.ts';
import type { VersionedSeats } from '../../../room/store.ts';
import type { Moved } from '../myGames.ts';
import { STORAGE_FORBIDDEN, STORAGE_FULL } from './refusals.ts';

export interface GameRecord extends VersionedSeats {
  code: string;
  reportKey?: string;
  moved?: Moved;
}

export interface ActionRecord extends ActionRow {
  code: string;
  seq: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: GameRecord; indexes: { reportKey: string } };
  actions: {
    key: [code: string, seq: number];
    value: ActionRecord & { receipt?: string; bodyHash?: string };
    indexes: { receipt: [code: string, receipt: string] };
  };
  copies: { key: [code: string, seq: number]; value: ActionRecord };
}

const NAME = 'lancecall-games';
const TABLES = ['games', 'actions', 'copies'] as const;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof TABLES, Mode>;

export const MOVED: Refusal = conflict(
  'moved',
  'This game has moved to a server, and takes no more play here.',
);

/** A failure of the store that the player can do something about. */
export class StoreError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal, cause?: unknown) {
    super(refusal.message, { cause });
    this.refusal = refusal;
  }
}

/** The keys of one game's actions between two numbers, leaving both out. */
export function between(code: string, afterSeq = 0, beforeSeq = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([code, afterSeq], [code, beforeSeq], true, true);
}

function createTables(database: IDBPDatabase<Schema>): void {
  const keyPath = ['code', 'seq'];
  database.createObjectStore('games', { keyPath: 'code' }).createIndex('reportKey', 'reportKey');
  database.createObjectStore('actions', { keyPath }).createIndex('receipt', ['code', 'receipt']);
  database.createObjectStore('copies', { keyPath });
}

/** One connection. It opens when it is first needed, and again after any failure, since Safari drops idle ones. */
export class Database {
  readonly #name: string;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name = NAME) {
    this.#name = name;
  }

  /** All of `work` is on the disk when this resolves, or none of it. It rejects with a `StoreError`. */
  async transact<Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    let transaction: Transaction<Mode> | undefined;
    try {
      const close = (): void => void this.close();
      this.#opening ??= openDB<Schema>(this.#name, 1, {
        upgrade: createTables,
        blocking: close,
        terminated: close,
      });
      transaction = (await this.#opening).transaction(TABLES, mode, { durability: 'strict' });
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    } catch (thrown) {
      // The requests of a transaction that ran out of room say only that it was aborted.
      const cause = transaction?.error ?? thrown;
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      await this.close();
      const full = cause instanceof DOMException && cause.name === 'QuotaExceededError';
      throw new StoreError(full ? STORAGE_FULL : STORAGE_FORBIDDEN, cause);
    }
  }

  /** Transactions that are under way still finish. */
  async close(): Promise<void> {
    const opening = this.#opening;
    this.#opening = undefined;
    (await opening?.catch(() => undefined))?.close();
  }

  readGames(): Promise<GameRecord[]> {
    return this.transact('readonly', (tables) => tables.objectStore('games').getAll());
  }
}
