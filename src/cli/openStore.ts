import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NewerFormatError } from '../room/store.ts';
import { TlsError } from '../server/store/postgresTls.ts';
import { SpareRoom } from '../server/store/spareRoom.ts';
import { SqliteStore } from '../server/store/sqlite.ts';
import { deletePartialBackups } from '../server/store/sqliteBackup.ts';
import type { Store } from '../server/store/store.ts';
import { FolderLock } from './folderLock.ts';
import { messageOf, type Options, PlainError } from './options.ts';

/** Node's own recursive `mkdir` never returns under some read-only system folders. */
function makeFolder(dir: string): void {
  if (existsSync(dir)) return;
  if (dirname(dir) !== dir) makeFolder(dirname(dir));
  mkdirSync(dir, { mode: 0o700 });
}

export function databaseFile({ dataDir }: Options): string {
  return join(dataDir, 'lancecall.db');
}

/** Where the games are, fit to print: a database URL's login and parameters may hold a password. */
export function placeOfGames({ databaseUrl, dataDir }: Options): string {
  return databaseUrl?.replace(/\?.*/s, '').replace(/\/\/.*@/s, '//') ?? dataDir;
}

function readyFolder({ dataDir }: Options): void {
  makeFolder(dataDir);
  accessSync(`${dataDir}/.`, constants.W_OK);
}

/** Opens the games beside any server that is running. */
export function openStore(options: Options): Promise<Store> {
  const { databaseUrl } = options;
  return explained(options, async () => {
    if (databaseUrl) return (await import('../server/store/postgres.ts')).PostgresStore.open(databaseUrl);
    readyFolder(options);
    return new SqliteStore(databaseFile(options));
  });
}

/** Opens the games for a server. A data folder takes only one, which also looks after it. */
export async function openToServe(options: Options): Promise<{ store: Store; lock?: FolderLock }> {
  if (options.databaseUrl) return { store: await openStore(options) };
  return explained(options, async () => {
    readyFolder(options);
    const lock = new FolderLock(options.dataDir);
    try {
      deletePartialBackups(options.dataDir);
      const store = new SqliteStore(
        databaseFile(options),
        new SpareRoom(join(options.dataDir, 'lancecall.spare')),
      );
      // If this fails, the games can still be served, and the next start tries again.
      await store.deleteUnfinishedGames().catch(() => undefined);
      return { store, lock };
    } catch (error) {
      lock.release();
      throw error;
    }
  });
}

async function explained<T>(options: Options, open: () => Promise<T>): Promise<T> {
  try {
    return await open();
  } catch (error) {
    if (error instanceof PlainError) throw error;
    if (error instanceof NewerFormatError) throw new PlainError(error.message);
    const trouble = `${placeOfGames(options)} (${messageOf(error)})`;
    if (error instanceof TlsError)
      throw new PlainError(
        `Cannot use the database ${trouble}. It is running, but TLS failed: check sslmode and sslrootcert in --database-url.`,
      );
    throw new PlainError(
      options.databaseUrl
        ? `Cannot use the database ${trouble}. Check that it is running, and --database-url.`
        : `Cannot keep games in the data folder ${trouble}. Choose one that you can write to with --data DIR.`,
    );
  }
}
