import { NewerFormatError } from '../../room/store.ts';
import type { SpareRoom } from './spareRoom.ts';
import { Connection, isFault } from './sqliteConnection.ts';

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
  // SQLite does not notice a changed byte. Rows from before this have no checksum.
  'ALTER TABLE actions ADD COLUMN checksum INTEGER',
  `CREATE TABLE catalogs (
     game TEXT PRIMARY KEY REFERENCES games (code) ON DELETE CASCADE,
     id TEXT NOT NULL,
     name TEXT NOT NULL,
     cards INTEGER NOT NULL,
     data TEXT NOT NULL
   ) STRICT;`,
];

function pragma(db: Connection, name: string): number {
  return db.all<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0;
}

/** A database that is up to date is not written to, so that it opens on a full disk. */
function migrate(db: Connection): void {
  const version = pragma(db, 'user_version');
  if (version > MIGRATIONS.length) throw new NewerFormatError('The database', version, MIGRATIONS.length);
  for (const migration of MIGRATIONS.slice(version)) db.exec(migration);
  if (version < MIGRATIONS.length) db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  // This changes nothing, but a read-only database fails on it now, and not at the first move.
  db.exec('DELETE FROM games WHERE false');
}

function open(file: string, lockingMode: 'NORMAL' | 'EXCLUSIVE'): Connection {
  const db = new Connection(file);
  try {
    db.exec(`PRAGMA busy_timeout = 5000; PRAGMA locking_mode = ${lockingMode}`);
    // A deleted game's room then goes back to the disk. It can only be chosen for a new database.
    if (pragma(db, 'page_count') === 0) db.exec('PRAGMA auto_vacuum = FULL');
    db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    // Each game writes the same few index pages over and over, and a checkpoint copies only their last state.
    db.exec('PRAGMA wal_autocheckpoint = 4000');
    db.transaction(() => migrate(db));
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** A full disk, a quota and a limit on file sizes each reach SQLite as one of these. */
export function lacksRoom(error: unknown): boolean {
  return isFault(error, 'full', 'io', 'cannotOpen');
}

/** Opens the database and brings its schema up to date. The holder of the spare room gets in even when the disk is full. */
export function openDatabase(file: string, spare?: SpareRoom): Connection {
  try {
    return open(file, 'NORMAL');
  } catch (error) {
    if (!spare || !lacksRoom(error)) throw error;
  }
  try {
    return spare.lend(() => open(file, 'NORMAL'));
  } catch (error) {
    if (!lacksRoom(error)) throw error;
    // This needs no `-shm` file, but shuts out other processes, such as a backup.
    return open(file, 'EXCLUSIVE');
  }
}
