import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { thisBrowser } from './browser.ts';
import { keepAwake } from './preferences.ts';
import { pageVisible } from './visible.ts';

export const canStayAwake: boolean = 'wakeLock' in navigator && !thisBrowser().idleWakeLock;
/** As a phone does to save its battery. */
export const wakeLockRefused = signal(false);

/** Keeps the screen on. A browser lets go whenever the page is hidden, so it is asked again at every return. */
export function useWakeLock(wanted: boolean): void {
  const asking = canStayAwake && wanted && keepAwake.value && pageVisible.value;
  useEffect(() => {
    if (!asking) return;
    const lock = navigator.wakeLock.request('screen').catch(() => undefined);
    void lock.then((held) => {
      wakeLockRefused.value = !held;
    });
    return () => void lock.then((held) => held?.release());
  }, [asking]);
}
