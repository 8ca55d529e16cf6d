import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { Action } from '../../game/engine/action.ts';
import type { LentCatalog } from '../../protocol/catalog.ts';
import { fromRow, type NewRow, toRow } from '../../room/rows.ts';
import type { Seats } from '../../room/seats.ts';
import type { Receipt, VersionedSeats } from '../../room/store.ts';
import { DamagedGameError } from '../../room/store.ts';
import { actionsFor, fromSeatsRow, partSql, rowsInParts, type SeatsRow, WHOLE_LOG } from './format.ts';
import type { SpareRoom } from './spareRoom.ts';
import { type Connection, isFault, text } from './sqliteConnection.ts';
import { lacksRoom, openDatabase } from './sqliteSchema.ts';
import type { AlertClaim, AlertTime, Store } from './store.ts';

const COLUMNS = `format, checksum, ${text('body')}`;
/** SQLite numbers its parameters with another sign. */
const READ_ON = partSql('ASC', COLUMNS).replaceAll('$', '?');
const READ_BACK = partSql('DESC', COLUMNS).replaceAll('$', '?');

/** The `seats_version` of a game that is being imported or deleted. It does not exist for anyone meanwhile. */
const UNFINISHED = 0;
/** Few, since SQLite blocks the process, and since a deletion needs room on the disk until it is done. */
const ROWS_DELETED_AT_ONCE = 500;

interface StoredRow {
  format: number;
  body: string | null;
  checksum: number | null;
}

interface Write {
  run: () => boolean;
  resolve: (written: boolean) => void;
  reject: (error: unknown) => void;
}

export class SqliteStore implements Store {
  readonly #db: Connection;
  readonly #spare: SpareRoom | undefined;
  #batch: Write[] = [];
  #closed = false;

  constructor(file: string, spare?: SpareRoom) {
    this.#db = openDatabase(file, spare);
    this.#spare = spare;
    spare?.take();
  }

  /** A long log is written in parts, with other games between them. */
  async createGame(code: string, actions: readonly Action[], seats: Seats): Promise<boolean> {
    const sql = `INSERT INTO games VALUES (?, ?, ${UNFINISHED}, NULL) ON CONFLICT DO NOTHING`;
    const insert = (rows: NewRow[]): boolean =>
      rows.every((row) => this.#insert(code, row, null)) &&
      (rows.at(-1)?.seq !== actions.at(-1)?.seq ||
        this.#db.changes('UPDATE games SET seats_version = 1 WHERE code = ?', code));
    const parts = rowsInParts(actions);
    const first = parts.next().value ?? [];
    if (!(await this.#write(() => this.#db.changes(sql, code, JSON.stringify(seats)) && insert(first))))
      return false;
    try {
      for (const rows of parts) await this.#write(() => insert(rows));
    } catch (error) {
      await this.deleteGame(code).catch(() => undefined);
      throw error;
    }
    return true;
  }

  /** The game is gone with the first write. Its rows go a few at a time, and may use the spare room to do so. */
  async deleteGame(code: string): Promise<void> {
    const hide = `UPDATE games SET seats_version = ${UNFINISHED}, report_key = NULL WHERE code = ?`;
    const trim = `DELETE FROM actions WHERE rowid IN (
                    SELECT rowid FROM actions WHERE game = ? ORDER BY seq DESC LIMIT ${ROWS_DELETED_AT_ONCE})`;
    const deleteSome = (): boolean => {
      if (!this.#db.changes(hide, code)) return false;
      // A damaged index can list rows that cannot be deleted, so this ends as soon as nothing more goes.
      const hasMore =
        this.#db.changes(trim, code) &&
        this.#db.all('SELECT 1 FROM actions WHERE game = ? LIMIT 1', code).length > 0;
      if (!hasMore) this.#db.changes('DELETE FROM games WHERE code = ?', code);
      return hasMore;
    };
    let wasFull = false;
    const makeRoom = (): void => {
      wasFull = true;
      this.#spare?.release();
    };
    try {
      this.#commit();
      while (this.#transaction(deleteSome, makeRoom)) await nextTurn();
    } finally {
      if (wasFull) this.#emptyWal();
      this.#spare?.take();
    }
  }

  /** Deletes what a killed import or deletion left. Only for the folder's one server, before it takes requests. */
  async deleteUnfinishedGames(): Promise<void> {
    const sql = `SELECT ${text('code')} FROM games WHERE seats_version = ${UNFINISHED}`;
    for (const { code } of this.#db.all<{ code: string }>(sql)) await this.deleteGame(code);
  }

  async deleteOldGames(before: number, limit: number): Promise<string[]> {
    const isOld = `seats_version != ${UNFINISHED}
                   AND (SELECT at FROM actions WHERE game = games.code ORDER BY seq DESC LIMIT 1) < ?`;
    const deleted: string[] = [];
    // Each is chosen only when its turn comes, since a game may be taken up again while another is deleted.
    while (deleted.length < limit) {
      this.#commit();
      const rows = this.#db.all<{ code: string | null }>(
        `SELECT ${text('code')} FROM games WHERE ${isOld}`,
        before,
      );
      const code = rows.find((row) => row.code !== null && !deleted.includes(row.code))?.code;
      if (!code) break;
      await this.deleteGame(code);
      deleted.push(code);
    }
    return deleted;
  }

  append(code: string, action: Action, receipt: Receipt | null, alertsDueAt?: number): Promise<boolean> {
    return this.#write(
      () => this.#insert(code, toRow(action), receipt) && this.#setAlertTime(code, alertsDueAt),
    );
  }

  async readActions(code: string, afterSeq: number, enoughBytes = WHOLE_LOG): Promise<Action[]> {
    return this.#readActions(READ_ON, code, afterSeq, actionsFor(enoughBytes), enoughBytes);
  }

  async readPage(code: string, beforeSeq: number, limit: number, enoughBytes = WHOLE_LOG): Promise<Action[]> {
    return this.#readActions(READ_BACK, code, beforeSeq, limit, enoughBytes);
  }

  async findReceipt(code: string, key: string): Promise<{ seq: number; bodyHash: string } | undefined> {
    const sql = `SELECT seq, ${text('body_hash', 'bodyHash')} FROM actions WHERE game = ? AND receipt = ?`;
    return this.#db.all<{ seq: number; bodyHash: string }>(sql, code, key)[0];
  }

  async readSeats(code: string): Promise<VersionedSeats | undefined> {
    const sql = `SELECT ${text('seats')}, seats_version AS version FROM games
                 WHERE code = ? AND seats_version != ${UNFINISHED}`;
    const [row] = this.#db.all<SeatsRow>(sql, code);
    return row && fromSeatsRow(code, row);
  }

  writeSeats(code: string, seats: Seats, version: number, alertsDueAt?: number): Promise<boolean> {
    const sql =
      'UPDATE games SET seats = ?, seats_version = seats_version + 1 WHERE code = ? AND seats_version = ?';
    return this.#write(
      () =>
        this.#db.changes(sql, JSON.stringify(seats), code, version) && this.#setAlertTime(code, alertsDueAt),
    );
  }

  async readAlertTimes(limit: number): Promise<AlertTime[]> {
    const sql = `SELECT ${text('game', 'code')}, due_at AS dueAt, version FROM alert_times
                 WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?`;
    return this.#db.all<AlertTime>(sql, limit).filter(({ code }) => code !== null);
  }

  putOffAlerts(code: string, dueAt: number | null, version: number): Promise<boolean> {
    const sql = 'UPDATE alert_times SET due_at = ?, version = version + 1 WHERE game = ? AND version = ?';
    return this.#write(() => this.#db.changes(sql, dueAt, code, version));
  }

  claimAlert(code: string, { key, afterMs, showing }: AlertClaim): Promise<boolean> {
    const sql = `INSERT INTO alert_claims SELECT code, ?, ?, ? FROM games WHERE code = ?
                 ON CONFLICT DO UPDATE SET after_ms = excluded.after_ms, showing = excluded.showing
                 WHERE excluded.after_ms > after_ms`;
    return this.#write(() => this.#db.changes(sql, key, afterMs, Number(showing), code));
  }

  async releaseAlert(code: string, key: string): Promise<void> {
    await this.#write(() =>
      this.#db.changes('DELETE FROM alert_claims WHERE game = ? AND key = ?', code, key),
    );
  }

  async readShowingAlerts(code: string): Promise<string[]> {
    const sql = `SELECT ${text('key')} FROM alert_claims WHERE game = ? AND showing = 1`;
    return this.#db.all<{ key: string | null }>(sql, code).flatMap(({ key }) => key ?? []);
  }

  claimClearing(code: string, key: string): Promise<boolean> {
    const sql = 'UPDATE alert_claims SET showing = 0 WHERE game = ? AND key = ? AND showing = 1';
    return this.#write(() => this.#db.changes(sql, code, key));
  }

  async keepFirst(name: string, value: string): Promise<string> {
    await this.#write(() =>
      this.#db.changes('INSERT INTO server_values VALUES (?, ?) ON CONFLICT DO NOTHING', name, value),
    );
    return (
      this.#db.all<{ value: string }>(`SELECT ${text('value')} FROM server_values WHERE name = ?`, name)[0]
        ?.value ?? value
    );
  }

  async shareReport(code: string, key: string): Promise<string | undefined> {
    const sql = 'UPDATE games SET report_key = ? WHERE code = ? AND report_key IS NULL';
    await this.#write(() => this.#db.changes(sql, key, code));
    return (
      this.#db.all<{ key: string | null }>(
        `SELECT ${text('report_key', 'key')} FROM games WHERE code = ?`,
        code,
      )[0]?.key ?? undefined
    );
  }

  async unshareReport(code: string): Promise<void> {
    await this.#write(() => this.#db.changes('UPDATE games SET report_key = NULL WHERE code = ?', code));
  }

  async findSharedReport(key: string): Promise<string | undefined> {
    return this.#db.all<{ code: string }>(`SELECT ${text('code')} FROM games WHERE report_key = ?`, key)[0]
      ?.code;
  }

  async writeCatalog(code: string, { id, name, cards, data }: LentCatalog): Promise<void> {
    const sql = 'REPLACE INTO catalogs SELECT code, ?, ?, ?, ? FROM games WHERE code = ?';
    await this.#write(() => this.#db.changes(sql, id, name, cards, data, code));
  }

  async readCatalog(code: string): Promise<LentCatalog | undefined> {
    const sql = `SELECT ${text('id')}, ${text('name')}, cards, ${text('data')} FROM catalogs WHERE game = ?`;
    return this.#db.all<LentCatalog>(sql, code).find((row) => !Object.values(row).includes(null));
  }

  async deleteCatalog(code: string): Promise<void> {
    await this.#write(() => this.#db.changes('DELETE FROM catalogs WHERE game = ?', code));
  }

  async ping(): Promise<void> {
    this.#db.all('SELECT 1 FROM games LIMIT 1');
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#commit();
    this.#db.close();
  }

  #readActions(sql: string, code: string, ...values: number[]): Action[] {
    try {
      return this.#db.all<StoredRow>(sql, code, ...values).map(({ format, body, checksum }) => {
        if (body === null || (checksum !== null && checksum !== crc32(body)))
          throw new DamagedGameError('The bytes of a stored action have changed.');
        return fromRow({ format, body });
      });
    } catch (cause) {
      throw isFault(cause, 'corrupt') ? new DamagedGameError(`Game ${code} is damaged.`, { cause }) : cause;
    }
  }

  #insert(code: string, { seq, at, format, body }: NewRow, receipt: Receipt | null): boolean {
    const sql =
      'INSERT INTO actions SELECT code, ?, ?, ?, ?, ?, ?, ? FROM games WHERE code = ? ON CONFLICT DO NOTHING';
    const row = [seq, at, format, body, receipt?.key ?? null, receipt?.bodyHash ?? null, crc32(body)];
    return this.#db.changes(sql, ...row, code);
  }

  #setAlertTime(code: string, dueAt: number | undefined): boolean {
    const sql = `INSERT INTO alert_times VALUES (?, ?, 1)
                 ON CONFLICT DO UPDATE SET due_at = excluded.due_at, version = version + 1`;
    return dueAt === undefined || this.#db.changes(sql, code, dueAt);
  }

  /** The writes of one turn of the event loop share a commit, and so one wait for the disk. */
  #write(run: () => boolean): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#batch.push({ run, resolve, reject }) === 1) setImmediate(() => this.#commit());
    });
  }

  #commit(): void {
    const batch = this.#batch;
    if (batch.length === 0) return;
    this.#batch = [];
    try {
      const results = this.#transaction(() => batch.map(({ run }) => run()));
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] === true);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  /** On a full disk it tries once more, in the room that the write-ahead log took up and any that `makeRoom` finds. */
  #transaction<T>(work: () => T, makeRoom?: () => void): T {
    try {
      return this.#db.transaction(work);
    } catch (error) {
      if (!lacksRoom(error)) throw error;
      makeRoom?.();
      // The database must grow before the log can shrink, and it never grows by more than the log gives back.
      if (!this.#emptyWal()) this.#spare?.lend(() => this.#emptyWal());
      return this.#db.transaction(work);
    }
  }

  #emptyWal(): boolean {
    try {
      this.#db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      return true;
    } catch {
      return false;
    }
  }
}
