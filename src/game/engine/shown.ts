/** Lists what others may see of a value, field by field. A field that is not listed stays private. */

type Plain = string | number | boolean | null | undefined;

export type Projection<T> = (value: T) => T;

/** Only a value that cannot gain a field may be shown as it is. Any other needs a listing of its own. */
type Rule<T> = [T] extends [Plain | readonly Plain[]] ? true : Projection<NonNullable<T>>;

type KeysOf<T> = T extends unknown ? keyof T : never;
type ValueAt<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;

/** A view's type promises the required fields, so those must be listed. For a union, it lists the fields of all its members. */
type Listing<T> = { [Key in KeysOf<T>]?: Rule<ValueAt<T, Key>> } & { [Key in keyof T]: unknown };

/** A battle shares what has not changed with the one before it. So do their views, which keeps a diff cheap. */
function once<T extends object>(project: Projection<T>): Projection<T> {
  const known = new WeakMap<T, T>();
  return (value) => {
    let projected = known.get(value);
    if (!projected) {
      projected = project(value);
      known.set(value, projected);
    }
    return projected;
  };
}

export function shown<T extends object>(listing: NoInfer<Listing<T>>): Projection<T> {
  const rules = Object.entries(listing) as [keyof T, true | Projection<unknown>][];
  return once((value) => {
    const copy: Partial<Record<keyof T, unknown>> = {};
    for (const [key, rule] of rules) {
      const field = value[key];
      if (field !== undefined) copy[key] = rule === true || field === null ? field : rule(field);
    }
    return copy as T;
  });
}

/** For an object whose fields are all plain, and listed elsewhere already. */
export function shownKeys<T extends Partial<Record<keyof T, Plain>>>(
  keys: readonly (keyof T & string)[],
): Projection<T> {
  return shown<T>(Object.fromEntries(keys.map((key) => [key, true])) as Listing<T>);
}

export function eachOf<T>(project: Projection<T>): Projection<T[]> {
  return once((values) => values.map((value) => project(value)));
}

/** For a table by id. Without `project`, its values are plain. */
export function byId<T extends Plain>(): Projection<Record<string, T>>;
export function byId<T extends object>(project: Projection<T>): Projection<Record<string, T>>;
export function byId<T>(project: Projection<T> = (value) => value): Projection<Record<string, T>> {
  return once((values) => {
    const copy: Record<string, T> = {};
    for (const id in values) copy[id] = project(values[id] as T);
    return copy;
  });
}
