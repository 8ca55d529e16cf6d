/** Gives a new worker one job, and ends it, so that its memory goes with it. `failure` is the answer of one that cannot start. */
export function askWorker<Answer>(worker: Worker, job: unknown, failure: Answer): Promise<Answer> {
  return new Promise<Answer>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>): void => resolve(data);
    worker.onerror = (): void => resolve(failure);
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
