/** Whether the browser promises to keep what this app stores. */
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { thisBrowser } from './browser.ts';

/**
 * - `promised`: only the owner can clear it.
 * - `forAWeek`: Safari deletes it after seven days of use without a visit.
 * - `cannotAsk`: only a secure page may ask.
 * - `notPromised`: it may go when the device runs short of space.
 */
export type Persistence = 'promised' | 'forAWeek' | 'cannotAsk' | 'notPromised';

const canAsk = typeof navigator.storage?.persist === 'function';
const granted = signal<boolean | undefined>(undefined);
let hasAsked = false;

async function note(answer: Promise<boolean>): Promise<boolean> {
  granted.value = await answer.catch(() => false);
  return granted.value;
}

if (canAsk) void note(navigator.storage.persisted());

/** Undefined until the browser has answered. */
export const persistence: ReadonlySignal<Persistence | undefined> = computed(() => {
  const { safari, installed } = thisBrowser();
  if (safari && !installed) return 'forAWeek';
  if (!canAsk) return 'cannotAsk';
  if (granted.value === undefined) return undefined;
  return granted.value ? 'promised' : 'notPromised';
});

/** Resolves to whether the browser agrees. */
export async function askToPersist(): Promise<boolean> {
  hasAsked = true;
  return canAsk && note(navigator.storage.persist());
}

/** For the moment when something of worth is first saved. Firefox puts the question to its owner, so it is asked once a visit. */
export function askOnceToPersist(): void {
  if (!hasAsked) void askToPersist();
}
