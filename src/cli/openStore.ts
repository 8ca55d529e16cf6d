import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NewerFormatError } from '../room/store.ts';
import { TlsError } from '../server/store/postgresTls.ts';
import { SqliteStore } from '../server/store/sqlite.ts';
import type { Store } from '../server/store/store.ts';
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

async function connect(options: Options): Promise<Store> {
  const { databaseUrl, dataDir } = options;
  if (databaseUrl) return (await import('../server/store/postgres.ts')).PostgresStore.open(databaseUrl);
  makeFolder(dataDir);
  accessSync(`${dataDir}/.`, constants.W_OK);
  return new SqliteStore(databaseFile(options));
}

export async function openStore(options: Options): Promise<Store> {
  try {
    return await connect(options);
  } catch (error) {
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
