/** One server to a data folder. A second would show stale games, and honour devices that the first has signed out. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Connection, isFault } from '../server/store/sqliteConnection.ts';
import { PlainError } from './options.ts';

/** The server that holds a folder. It has no page until it is listening. */
const holder = z.object({ pid: z.number(), page: z.url({ protocol: /^http$/ }).optional() });
type Holder = z.infer<typeof holder>;

function noteIn(dir: string): string {
  return join(dir, 'lancecall.server.json');
}

/** The note is missing for a moment at start-up, and for longer if the disk was full. */
function readHolder(file: string): Holder | undefined {
  try {
    return holder.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

/** The port of the folder's server, if one is running. It does not try the lock, which could turn away one that is starting. */
export function runningPort(dir: string): number | undefined {
  const first = readHolder(noteIn(dir));
  if (!first?.page) return undefined;
  try {
    // Signal 0 only asks whether the process exists, since a crash leaves its note behind.
    process.kill(first.pid, 0);
  } catch {
    return undefined;
  }
  return Number(new URL(first.page).port || 80);
}

export class FolderInUseError extends PlainError {
  /** The page that says where the first server is running. */
  readonly page: string | undefined;

  constructor(dir: string, first: Holder | undefined) {
    const where = first?.page ? ` at ${new URL(first.page).origin}` : '';
    const who = first ? ` (process ${first.pid}${where})` : '';
    super(
      `Another Lancecall${who} is already serving the games in ${dir}. Use that one, stop it, or choose another folder with --data DIR.`,
    );
    this.page = first?.page;
  }
}

/**
 * The lock is an open write transaction on an empty SQLite file. The system holds such a lock for the process, and
 * lets go of it however the process ends, so it is never stale. The note beside it only says who the holder is.
 */
export class FolderLock {
  readonly #db: Connection;
  readonly #note: string;

  constructor(dir: string) {
    this.#note = noteIn(dir);
    this.#db = new Connection(join(dir, 'lancecall.lock'));
    try {
      this.#db.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    } catch (error) {
      this.#db.close();
      throw isFault(error, 'busy') ? new FolderInUseError(dir, readHolder(this.#note)) : error;
    }
    this.announce();
  }

  announce(page?: string): void {
    try {
      writeFileSync(this.#note, JSON.stringify({ pid: process.pid, page } satisfies Holder), { mode: 0o600 });
    } catch {
      // On a full disk the lock still holds, and a second server is refused without the first being named.
    }
  }

  release(): void {
    rmSync(this.#note, { force: true });
    this.#db.exec('ROLLBACK');
    this.#db.close();
  }
}
