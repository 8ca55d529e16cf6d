/**
 * The difference between two JSON values, as small as is practical.
 *
 * A string, number, boolean or null replaces the value. `[value]` replaces it with an object or array, and `[]`
 * deletes it. An object patches the members that it names; an array's members are named by their index.
 */
export type Patch = string | number | boolean | null | [] | [unknown] | { [key: string]: Patch };

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function sameShape(before: Container, after: Container): boolean {
  if (Array.isArray(before) && Array.isArray(after)) return before.length === after.length;
  return !Array.isArray(before) && !Array.isArray(after);
}

/** Undefined when the two are equal. Parts that they share by reference cost nothing. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isContainer(after)) return after as Patch;
  if (!isContainer(before) || !sameShape(before, after)) return [after];

  let patch: Record<string, Patch> | undefined;
  const note = (key: string | number, was: unknown, is: unknown): void => {
    const change = diff(was, is);
    if (change === undefined) return;
    patch ??= {};
    patch[key] = change;
  };
  if (Array.isArray(after)) {
    for (let index = 0; index < after.length; index++) note(index, before[index], after[index]);
    return patch;
  }
  const keys = Object.keys(after);
  for (const key of keys) note(key, before[key], after[key]);
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) note(key, before[key], undefined);
  return patch;
}

/** The patched value. It shares with `before` every part that did not change. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T;
  if (!isContainer(patch)) return patch as T;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Container;
  for (const [key, change] of Object.entries(patch)) {
    const value = applyPatch(after[key], change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after as T;
}
