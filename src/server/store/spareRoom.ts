import { appendFileSync, statfsSync, statSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';

/** More than the write-ahead log holds between checkpoints, so that it can always be emptied into the database. */
const MOST_BYTES = 20 * 1024 * 1024;
const MOST_OF_DISK = 1 / 8;
/** What is left free for play, however full the disk is. */
const MARGIN_BYTES = 256 * 1024;

/** A file that only takes up room. SQLite must write to start and to delete, so on a full disk it is given this room. */
export class SpareRoom {
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  /** Takes as much of its share as there is. */
  take(): void {
    try {
      const { bsize, blocks, bavail } = statfsSync(dirname(this.#file));
      const held = statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
      const share = Math.min(MOST_BYTES, Math.floor(bsize * blocks * MOST_OF_DISK));
      const more = Math.min(share - held, bsize * bavail - MARGIN_BYTES);
      if (more > 0) appendFileSync(this.#file, Buffer.alloc(more), { mode: 0o600 });
    } catch {
      // Games can be played without it.
    }
  }

  release(): void {
    if (statSync(this.#file, { throwIfNoEntry: false })) truncateSync(this.#file);
  }
}
