import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with memory to spare V8 lets its heap grow to four times what is live. A server that is left running
 * beside other programs should collect sooner: with 50 busy games this saves about 100 MB.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
  // Most of what an action allocates is gone a few actions later, which V8 would mistake for long-lived.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
