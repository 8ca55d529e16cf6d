import { checkGameFile } from '../storage/gameFile.ts';

/** `checkGameFile` in one go. */
export function readGameFile(...given: Parameters<typeof checkGameFile>) {
  const steps = checkGameFile(...given);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
