import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NewerFormatError } from '../server/store/format.ts';
import { SqliteStore } from '../server/store/sqlite.ts';
import type { Store } from '../server/store/store.ts';
import { messageOf, type Options, PlainError } from './options.ts';

/** Node's own recursive `mkdir` never returns under some read-only system folders. */
function makeFolder(dir: string): void {
  if (existsSync(dir)) return;
  if (dirname(dir) !== dir) makeFolder(dirname(dir));
  mkdirSync(dir, { mode: 0o700 });
}

export async function openStore({ dataDir }: Options): Promise<Store> {
  try {
    makeFolder(dataDir);
    accessSync(`${dataDir}/.`, constants.W_OK);
    return new SqliteStore(join(dataDir, 'lancecall.db'));
  } catch (error) {
    if (error instanceof NewerFormatError) throw new PlainError(error.message);
    throw new PlainError(
      `Cannot keep games in the data folder ${dataDir} (${messageOf(error)}). Choose one that you can write to with --data DIR.`,
    );
  }
}
