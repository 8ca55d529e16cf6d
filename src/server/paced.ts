import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

/** Runs long work to its end, and lets other games have their turn between its steps. */
export async function paced<T>(steps: Generator<void, T>): Promise<T> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
