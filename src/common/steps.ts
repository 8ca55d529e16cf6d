/** Long work that yields wherever it may be paused, so that a server can let other games play in between. */
export type Steps<T> = Generator<void, T>;

/** Runs the work to its end without a pause. */
export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
