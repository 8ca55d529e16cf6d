/** A game file as a download. It is read from the store as fast as the caller takes it, so it is never whole in memory. */
import { Readable } from 'node:stream';
import { toGameFile } from '../../game/storage/gameFile.ts';
import type { Room } from '../../room/room.ts';
import { PART_BYTES, readParts } from '../../room/store.ts';

/** About what a download has in hand while its caller is not reading. */
export const EXPORT_BYTES: number = 16 * PART_BYTES;

const CLOSING = ']}';

/** `inTurn` runs the reading of each part. */
export function exportStream(room: Room, inTurn: <T>(job: () => Promise<T>) => Promise<T>): Readable {
  const { code, services } = room;
  const newest = room.game.seq;
  const parts = readParts(services.store, code, 0, newest);
  let seq = 0;
  async function readOn(): Promise<string> {
    const { done, value } = await parts
      .next()
      .catch(async (error: unknown) => Promise.reject(await room.explain(error)));
    if (done) throw new Error(`Game ${code} ended at action ${seq} while it was being exported.`);
    const before = seq === 0 ? JSON.stringify(toGameFile([])).slice(0, -CLOSING.length) : ',';
    seq += value.length;
    return before + JSON.stringify(value).slice(1, -1);
  }
  async function* file(): AsyncGenerator<string> {
    while (seq < newest) {
      await services.nextTurn();
      yield await inTurn(readOn);
    }
    yield CLOSING;
  }
  return Readable.from(file(), { objectMode: false });
}
