import type { Action } from '../../../game/engine/action.ts';
import { fromRow, toRow } from '../../../room/rows.ts';
import type { Seats } from '../../../room/seats.ts';
import type { Feed, Follower, GameStore, Receipt, VersionedSeats } from '../../../room/store.ts';
import type { Moved } from '../myGames.ts';
import { between, type Database, type GameRecord, MOVED, StoreError } from './database.ts';

/** What one tab tells the others of a write. */
type Change = [code: string, seq?: number];

/** A room's store on IndexedDB. Tabs share it as servers share a database: the key of an action orders their writes. */
export class DeviceStore implements GameStore, Feed {
  readonly feed: Feed = this;
  readonly #database: Database;
  readonly #tabs = new BroadcastChannel('lancecall-games');
  /** The logs that rooms have read and written, so that a game can still be saved as a file once its storage is lost. */
  readonly #seen = new Map<string, Action[]>();

  constructor(database: Database) {
    this.#database = database;
  }

  async follow(follower: Follower): Promise<void> {
    this.#tabs.onmessage = ({ data }: MessageEvent<Change>): void => follower.changed(...data);
  }

  async close(): Promise<void> {
    this.#tabs.onmessage = null;
    await this.#database.close();
  }

  createGame(code: string, actions: readonly Action[], seats: Seats): Promise<boolean> {
    return this.#database.transact('readwrite', async (tables) => {
      const [games, log] = [tables.objectStore('games'), tables.objectStore('actions')];
      if (await games.getKey(code)) return false;
      await games.add({ code, version: 1, seats });
      await Promise.all(actions.map((action) => log.add({ code, ...toRow(action) })));
      return true;
    });
  }

  async deleteGame(code: string): Promise<void> {
    await this.#database.transact('readwrite', (tables) =>
      Promise.all([
        tables.objectStore('games').delete(code),
        tables.objectStore('actions').delete(between(code)),
      ]),
    );
    this.#seen.delete(code);
    this.#announce(code);
  }

  /** A game that has moved is refused in the same transaction, so no tab can add to a log that has been handed over. */
  async append(code: string, action: Action, receipt: Receipt | null): Promise<boolean> {
    const { seq } = action;
    const outcome = await this.#database.transact('readwrite', async (tables) => {
      const log = tables.objectStore('actions');
      const [game, ...earlier] = await Promise.all([
        tables.objectStore('games').get(code),
        log.getKey([code, seq]),
        receipt && log.index('receipt').getKey([code, receipt.key]),
      ]);
      if (!game || earlier.some(Boolean)) return false;
      if (game.moved) return MOVED;
      await log.add({ code, ...toRow(action), receipt: receipt?.key, bodyHash: receipt?.bodyHash });
      return true;
    });
    if (outcome === false) return false;
    if (outcome !== true) throw new StoreError(outcome);
    this.#see(code, [action]);
    this.#announce(code, seq);
    return true;
  }

  async readActions(code: string, afterSeq: number): Promise<Action[]> {
    const actions = await this.#read(between(code, afterSeq));
    this.#see(code, actions);
    return actions;
  }

  async readPage(code: string, beforeSeq: number, limit: number): Promise<Action[]> {
    if (beforeSeq <= 1) return [];
    const rows = await this.#database.transact('readonly', async (tables) => {
      const log = tables.objectStore('actions');
      const [, newest = 0] = (await log.openKeyCursor(between(code, 0, beforeSeq), 'prev'))?.key ?? [];
      return log.getAll(between(code, newest - limit, newest + 1));
    });
    return rows.map(fromRow).reverse();
  }

  /** The whole log, or as much of it as has passed through here if the browser no longer gives it. */
  async salvage(code: string): Promise<Action[]> {
    const seen = this.#seen.get(code) ?? [];
    const stored = await this.#read(between(code)).catch((error: unknown) => {
      if (seen.length === 0) throw error;
      return [];
    });
    return stored.length < seen.length ? seen : stored;
  }

  async findReceipt(code: string, key: string): Promise<{ seq: number; bodyHash: string } | undefined> {
    const row = await this.#database.transact('readonly', (tables) =>
      tables.objectStore('actions').index('receipt').get([code, key]),
    );
    return row?.bodyHash === undefined ? undefined : { seq: row.seq, bodyHash: row.bodyHash };
  }

  readGame(code: string): Promise<GameRecord | undefined> {
    return this.#database.transact('readonly', (tables) => tables.objectStore('games').get(code));
  }

  async readSeats(code: string): Promise<VersionedSeats | undefined> {
    const game = await this.readGame(code);
    return game && { version: game.version, seats: game.seats };
  }

  async writeSeats(code: string, seats: Seats, version: number): Promise<boolean> {
    const written = await this.#change(code, (game) =>
      game.version === version ? { seats, version: version + 1 } : undefined,
    );
    if (written) this.#announce(code);
    return written !== undefined;
  }

  async setMoved(code: string, moved: Moved | undefined): Promise<void> {
    await this.#change(code, () => ({ moved }));
  }

  /** False if it is marked already, so that only one tab moves a game. */
  async beginMove(code: string, moved: Moved): Promise<boolean> {
    return (await this.#change(code, (game) => (game.moved ? undefined : { moved }))) !== undefined;
  }

  async shareReport(code: string, key: string): Promise<string | undefined> {
    return (await this.#change(code, ({ reportKey = key }) => ({ reportKey })))?.reportKey;
  }

  async unshareReport(code: string): Promise<void> {
    await this.#change(code, () => ({ reportKey: undefined }));
  }

  findSharedReport(key: string): Promise<string | undefined> {
    return this.#database.transact('readonly', (tables) =>
      tables.objectStore('games').index('reportKey').getKey(key),
    );
  }

  async #read(range: IDBKeyRange): Promise<Action[]> {
    const rows = await this.#database.transact('readonly', (tables) =>
      tables.objectStore('actions').getAll(range),
    );
    return rows.map(fromRow);
  }

  /** Resolves to the record as it was written, or undefined if there is no such game or nothing to change. */
  #change(
    code: string,
    changesTo: (game: GameRecord) => Partial<GameRecord> | undefined,
  ): Promise<GameRecord | undefined> {
    return this.#database.transact('readwrite', async (tables) => {
      const games = tables.objectStore('games');
      const game = await games.get(code);
      const changes = game && changesTo(game);
      if (!changes) return undefined;
      const changed = { ...game, ...changes };
      await games.put(changed);
      return changed;
    });
  }

  #see(code: string, actions: readonly Action[]): void {
    const seen = this.#seen.get(code) ?? [];
    for (const action of actions) if (action.seq === seen.length + 1) seen.push(action);
    this.#seen.set(code, seen);
  }

  #announce(...change: Change): void {
    this.#tabs.postMessage(change);
  }
}
