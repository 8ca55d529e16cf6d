import { setMaxListeners } from 'node:events';
import { vi } from 'vitest';

/** Stands in for a browser tab. `kept` is the storage that it shares with the other tabs. */
export function openTab() {
  const window = new EventTarget();
  setMaxListeners(0, window);
  const kept = new Map<string, string>();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('localStorage', {
    get length() {
      return kept.size;
    },
    key: (index) => [...kept.keys()][index],
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  });
  return { kept, hear: (type: string) => window.dispatchEvent(new Event(type)) };
}
