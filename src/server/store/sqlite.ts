import Database from 'libsql';
import type { Action } from '../../game/engine/action.ts';
import { type ActionRow, fromRow, type NewRow, toRow } from '../../room/rows.ts';
import type { Seats } from '../../room/seats.ts';
import type { Receipt, VersionedSeats } from '../../room/store.ts';
import { NewerFormatError } from '../../room/store.ts';
import { actionsFor, fromSeatsRow, partSql, rowsInParts, type SeatsRow, WHOLE_LOG } from './format.ts';
import type { AlertClaim, AlertTime, Store } from './store.ts';

/** Each entry takes the schema one version up. Released entries never change. */
const MIGRATIONS = [
  `CREATE TABLE games (
     code TEXT PRIMARY KEY,
     seats TEXT NOT NULL,
     seats_version INTEGER NOT NULL,
     report_key TEXT UNIQUE
   ) STRICT;
   CREATE TABLE actions (
     game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE,
     seq INTEGER NOT NULL,
     at INTEGER NOT NULL,
     format INTEGER NOT NULL,
     body TEXT NOT NULL,
     receipt TEXT,
     body_hash TEXT,
     UNIQUE (game, seq),
     UNIQUE (game, receipt)
   ) STRICT;
   CREATE TABLE alert_times (
     game TEXT PRIMARY KEY REFERENCES games (code) ON DELETE CASCADE,
     due_at INTEGER,
     version INTEGER NOT NULL
   ) STRICT;
   CREATE INDEX alert_times_due ON alert_times (due_at) WHERE due_at IS NOT NULL;
   CREATE TABLE alert_claims (
     game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE,
     key TEXT NOT NULL,
     after_ms INTEGER NOT NULL,
     showing INTEGER NOT NULL,
     PRIMARY KEY (game, key)
   ) STRICT;
   CREATE INDEX alert_claims_showing ON alert_claims (game) WHERE showing = 1;
   CREATE TABLE server_values (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,
];

/** SQLite numbers its parameters with another sign. */
const READ_ON = partSql('ASC').replaceAll('$', '?');
const READ_BACK = partSql('DESC').replaceAll('$', '?');

/** libsql aborts the whole process when it is given anything else, such as a boolean. */
type Value = string | number | null;

interface Write {
  run: () => boolean;
  resolve: (written: boolean) => void;
  reject: (error: unknown) => void;
}

export class SqliteStore implements Store {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement<Value[][]>>();
  #batch: Write[] = [];

  constructor(file: string) {
    this.#db = new Database(file);
    this.#db.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL');
    this.#db.exec('PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    // Each game writes the same few index pages over and over, and a checkpoint copies only their last state.
    this.#db.exec('PRAGMA wal_autocheckpoint = 4000');
    this.#transaction(() => {
      const version = this.#all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
      if (version > MIGRATIONS.length) throw new NewerFormatError('The database', version, MIGRATIONS.length);
      for (const migration of MIGRATIONS.slice(version)) this.#db.exec(migration);
      // Written on every start, so that a read-only database fails now and not at the first move.
      this.#db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  /** A crash between slices leaves part of a game under a code that nobody has been told. */
  async createGame(code: string, actions: readonly Action[], seats: Seats): Promise<boolean> {
    const sql = 'INSERT INTO games VALUES (?, ?, 1, NULL) ON CONFLICT DO NOTHING';
    const insert = (rows: NewRow[]): boolean => rows.every((row) => this.#insert(code, row, null));
    const parts = rowsInParts(actions);
    const first = parts.next().value ?? [];
    if (!(await this.#write(() => this.#changes(sql, code, JSON.stringify(seats)) && insert(first))))
      return false;
    try {
      for (const rows of parts) await this.#write(() => insert(rows));
    } catch (error) {
      await this.deleteGame(code).catch(() => undefined);
      throw error;
    }
    return true;
  }

  async deleteGame(code: string): Promise<void> {
    await this.#write(() => this.#changes('DELETE FROM games WHERE code = ?', code));
  }

  async deleteOldGames(before: number, limit: number): Promise<string[]> {
    const sql = `SELECT code FROM games
                 WHERE (SELECT at FROM actions WHERE game = code ORDER BY seq DESC LIMIT 1) < ? LIMIT ?`;
    let codes: string[] = [];
    await this.#write(() => {
      codes = this.#all<{ code: string }>(sql, before, limit).map(({ code }) => code);
      return codes.every((code) => this.#changes('DELETE FROM games WHERE code = ?', code));
    });
    return codes;
  }

  append(code: string, action: Action, receipt: Receipt | null, alertsDueAt?: number): Promise<boolean> {
    return this.#write(
      () => this.#insert(code, toRow(action), receipt) && this.#setAlertTime(code, alertsDueAt),
    );
  }

  async readActions(code: string, afterSeq: number, enoughBytes = WHOLE_LOG): Promise<Action[]> {
    return this.#all<ActionRow>(READ_ON, code, afterSeq, actionsFor(enoughBytes), enoughBytes).map(fromRow);
  }

  async readPage(code: string, beforeSeq: number, limit: number, enoughBytes = WHOLE_LOG): Promise<Action[]> {
    return this.#all<ActionRow>(READ_BACK, code, beforeSeq, limit, enoughBytes).map(fromRow);
  }

  async findReceipt(code: string, key: string): Promise<{ seq: number; bodyHash: string } | undefined> {
    const sql = 'SELECT seq, body_hash AS bodyHash FROM actions WHERE game = ? AND receipt = ?';
    return this.#all<{ seq: number; bodyHash: string }>(sql, code, key)[0];
  }

  async readSeats(code: string): Promise<VersionedSeats | undefined> {
    const sql = 'SELECT seats, seats_version AS version FROM games WHERE code = ?';
    const [row] = this.#all<SeatsRow>(sql, code);
    return row && fromSeatsRow(code, row);
  }

  writeSeats(code: string, seats: Seats, version: number, alertsDueAt?: number): Promise<boolean> {
    const sql =
      'UPDATE games SET seats = ?, seats_version = seats_version + 1 WHERE code = ? AND seats_version = ?';
    return this.#write(
      () => this.#changes(sql, JSON.stringify(seats), code, version) && this.#setAlertTime(code, alertsDueAt),
    );
  }

  async readAlertTimes(limit: number): Promise<AlertTime[]> {
    const sql = `SELECT game AS code, due_at AS dueAt, version FROM alert_times
                 WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?`;
    return this.#all<AlertTime>(sql, limit);
  }

  putOffAlerts(code: string, dueAt: number | null, version: number): Promise<boolean> {
    const sql = 'UPDATE alert_times SET due_at = ?, version = version + 1 WHERE game = ? AND version = ?';
    return this.#write(() => this.#changes(sql, dueAt, code, version));
  }

  claimAlert(code: string, { key, afterMs, showing }: AlertClaim): Promise<boolean> {
    const sql = `INSERT INTO alert_claims SELECT code, ?, ?, ? FROM games WHERE code = ?
                 ON CONFLICT DO UPDATE SET after_ms = excluded.after_ms, showing = excluded.showing
                 WHERE excluded.after_ms > after_ms`;
    return this.#write(() => this.#changes(sql, key, afterMs, Number(showing), code));
  }

  async releaseAlert(code: string, key: string): Promise<void> {
    await this.#write(() => this.#changes('DELETE FROM alert_claims WHERE game = ? AND key = ?', code, key));
  }

  async readShowingAlerts(code: string): Promise<string[]> {
    const sql = 'SELECT key FROM alert_claims WHERE game = ? AND showing = 1';
    return this.#all<{ key: string }>(sql, code).map(({ key }) => key);
  }

  claimClearing(code: string, key: string): Promise<boolean> {
    const sql = 'UPDATE alert_claims SET showing = 0 WHERE game = ? AND key = ? AND showing = 1';
    return this.#write(() => this.#changes(sql, code, key));
  }

  async keepFirst(name: string, value: string): Promise<string> {
    await this.#write(() =>
      this.#changes('INSERT INTO server_values VALUES (?, ?) ON CONFLICT DO NOTHING', name, value),
    );
    return (
      this.#all<{ value: string }>('SELECT value FROM server_values WHERE name = ?', name)[0]?.value ?? value
    );
  }

  async shareReport(code: string, key: string): Promise<string | undefined> {
    const sql = 'UPDATE games SET report_key = ? WHERE code = ? AND report_key IS NULL';
    await this.#write(() => this.#changes(sql, key, code));
    return (
      this.#all<{ key: string | null }>('SELECT report_key AS key FROM games WHERE code = ?', code)[0]?.key ??
      undefined
    );
  }

  async unshareReport(code: string): Promise<void> {
    await this.#write(() => this.#changes('UPDATE games SET report_key = NULL WHERE code = ?', code));
  }

  async findSharedReport(key: string): Promise<string | undefined> {
    return this.#all<{ code: string }>('SELECT code FROM games WHERE report_key = ?', key)[0]?.code;
  }

  async ping(): Promise<void> {
    this.#all('SELECT 1 FROM games LIMIT 1');
  }

  async close(): Promise<void> {
    this.#commit();
    this.#statements.clear();
    this.#db.close();
  }

  #insert(code: string, { seq, at, format, body }: NewRow, receipt: Receipt | null): boolean {
    const sql =
      'INSERT INTO actions SELECT code, ?, ?, ?, ?, ?, ? FROM games WHERE code = ? ON CONFLICT DO NOTHING';
    return this.#changes(sql, seq, at, format, body, receipt?.key ?? null, receipt?.bodyHash ?? null, code);
  }

  #setAlertTime(code: string, dueAt: number | undefined): boolean {
    const sql = `INSERT INTO alert_times VALUES (?, ?, 1)
                 ON CONFLICT DO UPDATE SET due_at = excluded.due_at, version = version + 1`;
    return dueAt === undefined || this.#changes(sql, code, dueAt);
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

  #transaction<T>(work: () => T): T {
    this.#db.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.#db.exec('COMMIT');
      return result;
    } catch (error) {
      // A statement that failed may not run again, and a full disk has ended the transaction by itself.
      this.#statements.clear();
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
      throw error;
    }
  }

  #prepare(sql: string): Database.Statement<Value[][]> {
    const statement = this.#statements.get(sql) ?? this.#db.prepare<Value[][]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepare(sql).all(values) as Row[];
  }

  #changes(sql: string, ...values: Value[]): boolean {
    return this.#prepare(sql).run(values).changes > 0;
  }
}
