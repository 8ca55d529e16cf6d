import { Refusal } from '../../../../common/refusal.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { askWorker } from '../../../platform/askWorker.ts';

const NO_WORKER = { problem: 'Part of the app could not be loaded. Check the connection and try again.' };

async function inWorker<Result>(job: readonly Card[] | string): Promise<Result | Refusal> {
  const worker = new Worker(new URL('./packing.worker.ts', import.meta.url), { type: 'module' });
  const answer = await askWorker<{ result: Result } | { problem: string }>(worker, job, NO_WORKER);
  return 'result' in answer ? answer.result : new Refusal('unavailable', 'badCatalog', answer.problem);
}

export const packInWorker: (cards: readonly Card[]) => Promise<string | Refusal> = inWorker;
export const unpackInWorker: (data: string) => Promise<Card[] | Refusal> = inWorker;
