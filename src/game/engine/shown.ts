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

/** Most values hide nothing, and are handed on as they are: a table of 150 units changes with most actions. */
function withoutHidden<T extends object>(value: T, project: (field: unknown, key: string) => unknown): T {
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields);
  const isShown = (key: string): boolean => {
    const field = fields[key];
    return project(field, key) === field;
  };
  if (keys.every(isShown)) return value;
  const entries = keys.map((key) => [key, project(fields[key], key)]);
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
}

export function shown<T extends object>(listing: NoInfer<Listing<T>>): Projection<T> {
  const rules = new Map(Object.entries(listing) as [string, true | Projection<unknown>][]);
  const project = (field: unknown, key: string): unknown => {
    const rule = rules.get(key);
    if (!rule) return undefined;
    return rule === true || field === null || field === undefined ? field : rule(field);
  };
  return once((value) => withoutHidden(value, project));
}

/** For an object whose fields are all plain, and listed elsewhere already. */
export function shownKeys<T extends Partial<Record<keyof T, Plain>>>(
  keys: readonly (keyof T & string)[],
): Projection<T> {
  return shown<T>(Object.fromEntries(keys.map((key) => [key, true])) as Listing<T>);
}

export function eachOf<T>(project: Projection<T>): Projection<T[]> {
  return once((values) =>
    values.every((value) => project(value) === value) ? values : values.map((value) => project(value)),
  );
}

/** For a table by id. Without `project`, its values are plain. */
export function byId<T extends Plain>(): Projection<Record<string, T>>;
export function byId<T extends object>(project: Projection<T>): Projection<Record<string, T>>;
export function byId<T>(project: Projection<T> = (value) => value): Projection<Record<string, T>> {
  return once((values) => withoutHidden(values, (value) => project(value as T)));
}
