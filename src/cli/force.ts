import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../common/refusal.ts';
import type { ReadForce } from '../forces/force.ts';
import { printedForce } from '../forces/formats/lancecall.ts';
import { FORCE_LIMITS } from '../forces/limits.ts';
import { readForce } from '../forces/read.ts';
import { messageOf, PlainError } from './options.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** Stops one byte past the limit, which is enough for the reader to refuse it. */
async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: FORCE_LIMITS.fileBytes }));
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new PlainError(`Cannot read ${path}: ${reason}.`);
  }
}

export async function readForceFile(path: string): Promise<ReadForce | Refusal> {
  return readForce(await readBytes(path), path);
}

export async function printForce(paths: string[]): Promise<void> {
  const [path, ...others] = paths;
  if (path === undefined || others.length > 0) throw new PlainError('Name one file: lancecall force FILE');
  const result = await readForceFile(path);
  if (result instanceof Refusal) throw new PlainError(result.message);
  // Unlike a bare write, this stays quiet when a reader such as `head` closes the pipe early.
  console.log(JSON.stringify(printedForce(result), null, 2));
}
