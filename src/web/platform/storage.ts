import { signal } from '@preact/signals';

const PREFIX = 'lancecall.';

export interface Stored<T> {
  readonly value: T;
  /** False when the browser would not keep it. It then lasts until the page closes. */
  set(value: T): boolean;
}

function read<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

const opened = new Map<string, Stored<unknown>>();

/** A reactive value that this device remembers, and that its tabs share. */
export function stored<T>(name: string, fallback: T): Stored<T> {
  const key = PREFIX + name;
  const known = opened.get(key);
  if (known) return known as Stored<T>;

  const state = signal(read<T>(key) ?? fallback);
  addEventListener('storage', (event) => {
    if (event.key === key) state.value = read<T>(key) ?? fallback;
  });
  const entry: Stored<T> = {
    get value(): T {
      return state.value;
    },
    set(value: T): boolean {
      state.value = value;
      try {
        if (JSON.stringify(value) === JSON.stringify(fallback)) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
  opened.set(key, entry);
  return entry;
}
