import type { ReadForce } from '../../../../forces/force.ts';
import { FORCE_LIMITS } from '../../../../forces/limits.ts';
import { FILE_TOO_LARGE } from '../../../../forces/refusal.ts';
import { askWorker } from '../../../platform/askWorker.ts';

export type Reading = ReadForce | { problem: string };

const NO_READER: Reading = {
  problem: 'The file reader could not be loaded. Check the connection, reload and try again.',
};

/** It never rejects. */
export async function readInWorker(source: File | string): Promise<Reading> {
  if (source instanceof File && source.size > FORCE_LIMITS.fileBytes)
    return { problem: FILE_TOO_LARGE.message };
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  return askWorker<Reading>(worker, source, NO_READER);
}
