/** Reads one file away from the page, which a big one would freeze for seconds. */

import { Refusal } from '../../../../common/refusal.ts';
import { readForce } from '../../../../forces/read.ts';
import type { Reading } from './readInWorker.ts';

async function read(source: File | string): Promise<Reading> {
  const result = await (typeof source === 'string'
    ? readForce(source)
    : readForce(new Uint8Array(await source.arrayBuffer()), source.name));
  return result instanceof Refusal ? { problem: result.message } : result;
}

const UNOPENED: Reading = {
  problem: 'The file could not be opened, so save it on this device and try again.',
};

addEventListener('message', async ({ data }: MessageEvent<File | string>) => {
  postMessage(await read(data).catch(() => UNOPENED));
});
