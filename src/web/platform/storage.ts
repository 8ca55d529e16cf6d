import { signal } from '@preact/signals';

const PREFIX = 'lancecall.';

export interface Stored<T> {
  readonly value: T;
  /** False when the browser would not keep it. It then lasts until the page closes. */
  set(value: T): boolean;
}

/** A tab that is frozen, or kept for Back, misses the `storage` events of that time. So it looks again on its return. */
const CHANGE_EVENTS = ['storage', 'pageshow', 'visibilitychange'];

function textAt(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function parse<T>(text: string | null): T | undefined {
  try {
    return JSON.parse(text ?? 'null') ?? undefined;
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

  let seen = textAt(key);
  const state = signal(parse<T>(seen) ?? fallback);
  const catchUp = (): void => {
    const text = textAt(key);
    if (text === seen) return;
    seen = text;
    state.value = parse<T>(text) ?? fallback;
  };
  for (const type of CHANGE_EVENTS) addEventListener(type, catchUp, { capture: true });
  const entry: Stored<T> = {
    get value(): T {
      return state.value;
    },
    set(value: T): boolean {
      state.value = value;
      try {
        if (JSON.stringify(value) === JSON.stringify(fallback)) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        seen = textAt(key);
        return true;
      } catch {
        return false;
      }
    },
  };
  opened.set(key, entry);
  return entry;
}

/** What is stored under a name, for code that does not own it and so does not know its fallback. */
export function storedValue(name: string): unknown {
  return parse(textAt(PREFIX + name));
}

/** The counterpart of `storedValue`. False when the browser would not keep it. */
export function storeValue(name: string, value: unknown): boolean {
  const key = PREFIX + name;
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    return false;
  }
  opened.get(key)?.set(value);
  return true;
}

/** The ids of what is stored with a key each, under a name such as `force.ID`. */
export function storedIds(kind: string): string[] {
  const prefix = `${PREFIX}${kind}.`;
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}

/** Removes whatever was stored for one game, under a name such as `outbox.CODE`. */
export function forgetStored(code: string): void {
  try {
    for (let index = localStorage.length - 1; index >= 0; index--) {
      const key = localStorage.key(index);
      if (!key?.startsWith(PREFIX) || !key.endsWith(`.${code}`)) continue;
      localStorage.removeItem(key);
      opened.delete(key);
    }
  } catch {
    // A browser that keeps nothing has nothing to remove.
  }
}
