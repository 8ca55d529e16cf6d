/** Enough for the cards of dozens of games at once. */
const MOST_REMEMBERED = 4096;

/**
 * Remembers a pure function's results by a key that spells out everything they depend on. One attack asks about
 * the same two cards dozens of times. Callers share the results, and must not change them.
 */
export function remembering<Args extends unknown[], Result>(
  keyOf: (...args: Args) => string,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = keyOf(...args);
    const known = results.get(key);
    if (known !== undefined) return known;
    if (results.size >= MOST_REMEMBERED) results.clear();
    const result = work(...args);
    results.set(key, result);
    return result;
  };
}
