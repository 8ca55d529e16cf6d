import pg from 'pg';
import type { Action } from '../../game/engine/action.ts';
import type { LentCatalog } from '../../protocol/catalog.ts';
import { type ActionRow, fromRow, toRow } from '../../room/rows.ts';
import type { Seats } from '../../room/seats.ts';
import type { Receipt, VersionedSeats } from '../../room/store.ts';
import { actionsFor, fromSeatsRow, partSql, rowsInParts, type SeatsRow, WHOLE_LOG } from './format.ts';
import { CHANNEL, PostgresFeed } from './postgresFeed.ts';
import { migrate } from './postgresSchema.ts';
import { negotiatingTls } from './postgresTls.ts';
import type { AlertClaim, AlertTime, Store } from './store.ts';

const CONNECT_WITHIN_MS = 5000;
const ANSWER_WITHIN_MS = 20_000;

/** The statements count on both, whatever the database's own defaults are. */
const SESSION = `SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

/** One statement, and so one round trip: a write to game $1, its alert time $2, and the news $3. */
function announced(write: string): string {
  return `WITH written AS (${write}), timed AS (
            INSERT INTO alert_times SELECT $1, $2::bigint, 1 FROM written WHERE $2::bigint IS NOT NULL
            ON CONFLICT (game) DO UPDATE SET due_at = excluded.due_at, version = alert_times.version + 1
          ) SELECT pg_notify('${CHANNEL}', $3) FROM written`;
}

/** The lock holds off a change of seats, or a deletion, until the action is in. */
const APPEND = announced(
  `INSERT INTO actions SELECT code, $4, $5, $6, $7, $8, $9 FROM games
   WHERE code = $1 AND seats_version = coalesce($10, seats_version) FOR SHARE
   ON CONFLICT DO NOTHING RETURNING 1`,
);
const WRITE_SEATS = announced(
  'UPDATE games SET seats = $4, seats_version = $5 + 1 WHERE code = $1 AND seats_version = $5 RETURNING 1',
);

/** A store that any number of processes share. It never repeats a write: one that fails may still have landed. */
export class PostgresStore implements Store {
  readonly feed: PostgresFeed;
  readonly #pool: pg.Pool;
  readonly #underWay = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  private constructor(url: string) {
    const config = {
      connectionString: url,
      application_name: 'lancecall',
      connectionTimeoutMillis: CONNECT_WITHIN_MS,
      query_timeout: ANSWER_WITHIN_MS,
      keepAlive: true,
    };
    this.feed = new PostgresFeed(config, (payload) =>
      this.#all(`SELECT pg_notify('${CHANNEL}', $1)`, payload),
    );
    this.#pool = new pg.Pool({ ...config, onConnect: (client) => client.query(SESSION) });
    // A broken connection fails its query and is replaced. Its event, if nobody heard it, would end the process.
    this.#pool.on('error', () => undefined);
    this.#pool.on('connect', (client) => client.on('error', () => undefined));
  }

  static open(url: string): Promise<PostgresStore> {
    return negotiatingTls(url, async (attempt) => {
      const store = new PostgresStore(attempt);
      try {
        await store.#transaction(migrate);
        return store;
      } catch (error) {
        await store.close();
        throw error;
      }
    });
  }

  createGame(code: string, actions: readonly Action[], seats: Seats): Promise<boolean> {
    return this.#transaction(async (client) => {
      const game = 'INSERT INTO games VALUES ($1, $2, 1) ON CONFLICT DO NOTHING';
      if ((await client.query(game, [code, JSON.stringify(seats)])).rowCount === 0) return false;
      const sql = `INSERT INTO actions SELECT $1, *
                   FROM json_to_recordset($2) AS given (seq integer, at bigint, format integer, body text)`;
      for (const rows of rowsInParts(actions)) await client.query(sql, [code, JSON.stringify(rows)]);
      return true;
    });
  }

  async deleteGame(code: string): Promise<void> {
    await this.#all(`DELETE FROM games WHERE code = $1 RETURNING pg_notify('${CHANNEL}', code)`, code);
  }

  async deleteOldGames(before: number, limit: number): Promise<string[]> {
    const sql = `DELETE FROM games WHERE code IN (
                   SELECT code FROM games
                   WHERE (SELECT at FROM actions WHERE game = code ORDER BY seq DESC LIMIT 1) < $1
                   LIMIT $2 FOR UPDATE SKIP LOCKED
                 ) RETURNING code, pg_notify('${CHANNEL}', code)`;
    return (await this.#all<{ code: string }>(sql, before, limit)).map(({ code }) => code);
  }

  append(
    code: string,
    action: Action,
    receipt: Receipt | null,
    alertsDueAt?: number,
    seatsVersion?: number,
  ): Promise<boolean> {
    const { format, body } = toRow(action);
    const row = [action.seq, action.at, format, body, receipt?.key, receipt?.bodyHash];
    return this.#changes(APPEND, code, alertsDueAt, `${code}:${action.seq}`, ...row, seatsVersion);
  }

  async readActions(code: string, afterSeq: number, enoughBytes = WHOLE_LOG): Promise<Action[]> {
    const limit = actionsFor(enoughBytes);
    return (await this.#all<ActionRow>(partSql('ASC'), code, afterSeq, limit, enoughBytes)).map(fromRow);
  }

  async readPage(code: string, beforeSeq: number, limit: number, enoughBytes = WHOLE_LOG): Promise<Action[]> {
    return (await this.#all<ActionRow>(partSql('DESC'), code, beforeSeq, limit, enoughBytes)).map(fromRow);
  }

  async findReceipt(code: string, key: string): Promise<{ seq: number; bodyHash: string } | undefined> {
    const sql = 'SELECT seq, body_hash AS "bodyHash" FROM actions WHERE game = $1 AND receipt = $2';
    return (await this.#all<{ seq: number; bodyHash: string }>(sql, code, key))[0];
  }

  async readSeats(code: string): Promise<VersionedSeats | undefined> {
    const sql = 'SELECT seats, seats_version AS version FROM games WHERE code = $1';
    const [row] = await this.#all<SeatsRow>(sql, code);
    return row && fromSeatsRow(code, row);
  }

  writeSeats(code: string, seats: Seats, version: number, alertsDueAt?: number): Promise<boolean> {
    return this.#changes(WRITE_SEATS, code, alertsDueAt, code, JSON.stringify(seats), version);
  }

  readAlertTimes(limit: number): Promise<AlertTime[]> {
    // The casts are there because `pg` gives a bigint as a string.
    const sql = `SELECT game AS code, due_at::float8 AS "dueAt", version::float8 FROM alert_times
                 WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1`;
    return this.#all<AlertTime>(sql, limit);
  }

  putOffAlerts(code: string, dueAt: number | null, version: number): Promise<boolean> {
    const sql = 'UPDATE alert_times SET due_at = $1, version = version + 1 WHERE game = $2 AND version = $3';
    return this.#changes(sql, dueAt, code, version);
  }

  claimAlert(code: string, { key, afterMs, showing }: AlertClaim): Promise<boolean> {
    const sql = `INSERT INTO alert_claims SELECT code, $2, $3, $4 FROM games WHERE code = $1 FOR KEY SHARE
                 ON CONFLICT (game, key) DO UPDATE SET after_ms = excluded.after_ms, showing = excluded.showing
                 WHERE excluded.after_ms > alert_claims.after_ms`;
    return this.#changes(sql, code, key, afterMs, showing);
  }

  async releaseAlert(code: string, key: string): Promise<void> {
    await this.#all('DELETE FROM alert_claims WHERE game = $1 AND key = $2', code, key);
  }

  async readShowingAlerts(code: string): Promise<string[]> {
    const sql = 'SELECT key FROM alert_claims WHERE game = $1 AND showing';
    return (await this.#all<{ key: string }>(sql, code)).map(({ key }) => key);
  }

  claimClearing(code: string, key: string): Promise<boolean> {
    const sql = 'UPDATE alert_claims SET showing = false WHERE game = $1 AND key = $2 AND showing';
    return this.#changes(sql, code, key);
  }

  async shareReport(code: string, key: string): Promise<string | undefined> {
    const sql = 'UPDATE games SET report_key = coalesce(report_key, $2) WHERE code = $1 RETURNING report_key';
    return (await this.#all<{ report_key: string }>(sql, code, key))[0]?.report_key;
  }

  async unshareReport(code: string): Promise<void> {
    await this.#all('UPDATE games SET report_key = NULL WHERE code = $1', code);
  }

  async findSharedReport(key: string): Promise<string | undefined> {
    return (await this.#all<{ code: string }>('SELECT code FROM games WHERE report_key = $1', key))[0]?.code;
  }

  async keepFirst(name: string, value: string): Promise<string> {
    const sql = `INSERT INTO server_values VALUES ($1, $2)
                 ON CONFLICT (name) DO UPDATE SET value = server_values.value RETURNING value`;
    return (await this.#all<{ value: string }>(sql, name, value))[0]?.value ?? value;
  }

  async writeCatalog(code: string, { id, name, cards, data }: LentCatalog): Promise<void> {
    const sql = `INSERT INTO catalogs SELECT code, $2, $3, $4, $5 FROM games WHERE code = $1 FOR KEY SHARE
                 ON CONFLICT (game) DO UPDATE SET id = $2, name = $3, cards = $4, data = $5`;
    await this.#all(sql, code, id, name, cards, data);
  }

  async readCatalog(code: string): Promise<LentCatalog | undefined> {
    return (
      await this.#all<LentCatalog>('SELECT id, name, cards, data FROM catalogs WHERE game = $1', code)
    )[0];
  }

  async deleteCatalog(code: string): Promise<void> {
    await this.#all('DELETE FROM catalogs WHERE game = $1', code);
  }

  async ping(): Promise<void> {
    await this.#all('SELECT 1 FROM games LIMIT 1');
  }

  close(): Promise<void> {
    this.feed.stop();
    // A pool that is ended never answers those who are still waiting for a connection.
    this.#closing ??= Promise.allSettled(this.#underWay).then(() => this.#pool.end());
    return this.#closing;
  }

  async #use<T>(work: () => Promise<T>): Promise<T> {
    if (this.#closing) throw new Error('The store is closed.');
    const result = work();
    this.#underWay.add(result);
    return result.finally(() => this.#underWay.delete(result));
  }

  #transaction<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    return this.#use(async () => {
      const client = await this.#pool.connect();
      try {
        await client.query('BEGIN');
        const result = await work(client);
        await client.query('COMMIT');
        client.release();
        return result;
      } catch (error) {
        // Dropping the connection rolls back, even when it is too broken to be asked to.
        client.release(true);
        throw error;
      }
    });
  }

  async #all<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.#use(() => this.#pool.query(sql, values))).rows as Row[];
  }

  async #changes(sql: string, ...values: unknown[]): Promise<boolean> {
    return Boolean((await this.#use(() => this.#pool.query(sql, values))).rowCount);
  }
}
