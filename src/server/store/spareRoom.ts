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
    this.#grow(MOST_BYTES, MARGIN_BYTES);
  }

  /** Gives its room to the disk, and says how much that was. */
  release(): number {
    const held = this.#size();
    if (held > 0) truncateSync(this.#file);
    return held;
  }

  /** Gives its room only to `work`, and then takes back what is left of it. */
  lend<T>(work: () => T): T {
    const held = this.release();
    try {
      return work();
    } finally {
      this.#grow(held, 0);
    }
  }

  #size(): number {
    return statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
  }

  #grow(toBytes: number, marginBytes: number): void {
    try {
      const { bsize, blocks, bavail } = statfsSync(dirname(this.#file));
      const wanted = Math.min(toBytes, Math.floor(bsize * blocks * MOST_OF_DISK));
      const more = Math.min(wanted - this.#size(), bsize * bavail - marginBytes);
      if (more > 0) appendFileSync(this.#file, Buffer.alloc(more), { mode: 0o600 });
    } catch {
      // Games can be played without it.
    }
  }
}
