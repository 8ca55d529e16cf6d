import type { PoolClient } from 'pg';
import { NewerFormatError } from '../../room/store.ts';

/** Each entry takes the schema one version up. Released entries never change. Bodies are text, since `jsonb` would reorder keys. */
const MIGRATIONS = [
  `CREATE TABLE games (
     code text PRIMARY KEY,
     seats text NOT NULL,
     seats_version integer NOT NULL,
     report_key text UNIQUE
   );
   CREATE TABLE actions (
     game text NOT NULL REFERENCES games (code) ON DELETE CASCADE,
     seq integer NOT NULL,
     at bigint NOT NULL,
     format integer NOT NULL,
     body text NOT NULL,
     receipt text,
     body_hash text,
     PRIMARY KEY (game, seq),
     UNIQUE (game, receipt)
   );
   CREATE TABLE alert_times (
     game text PRIMARY KEY REFERENCES games (code) ON DELETE CASCADE,
     due_at bigint,
     version bigint NOT NULL
   );
   CREATE INDEX alert_times_due ON alert_times (due_at) WHERE due_at IS NOT NULL;
   CREATE TABLE alert_claims (
     game text NOT NULL REFERENCES games (code) ON DELETE CASCADE,
     key text NOT NULL,
     after_ms bigint NOT NULL,
     showing boolean NOT NULL,
     PRIMARY KEY (game, key)
   );
   CREATE INDEX alert_claims_showing ON alert_claims (game) WHERE showing;
   CREATE TABLE server_values (name text PRIMARY KEY, value text NOT NULL);`,
  `CREATE TABLE catalogs (
     game text PRIMARY KEY REFERENCES games (code) ON DELETE CASCADE,
     id text NOT NULL,
     name text NOT NULL,
     cards integer NOT NULL,
     data text NOT NULL
   );`,
];

/** Brings the schema up to date, inside the caller's transaction. Processes that start together take turns. */
export async function migrate(client: PoolClient): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and names in any script need UTF8`);

  await client.query(`SELECT pg_advisory_xact_lock(hashtext('lancecall schema'));
                      CREATE TABLE IF NOT EXISTS lancecall_schema (version integer NOT NULL)`);
  const stored = await client.query<{ version: number }>('DELETE FROM lancecall_schema RETURNING version');
  const version = stored.rows[0]?.version ?? 0;
  if (version > MIGRATIONS.length) throw new NewerFormatError('The database', version, MIGRATIONS.length);
  for (const migration of MIGRATIONS.slice(version)) await client.query(migration);
  await client.query('INSERT INTO lancecall_schema VALUES ($1)', [MIGRATIONS.length]);
}
