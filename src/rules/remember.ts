/** Enough for the cards of dozens of games at once. */
const MOST_REMEMBERED = 4096;

/**
 * Remembers a pure function's results, since one attack asks about the same two cards dozens of times. The key is
 * the whole argument as JSON, so it cannot miss anything. Callers share the results, and must not change them.
 */
export function remembering<Input, Result>(work: (input: Input) => Result): (input: Input) => Result {
  const results = new Map<string, Result>();
  return (input) => {
    const key = JSON.stringify(input);
    const known = results.get(key);
    if (known !== undefined) return known;
    if (results.size >= MOST_REMEMBERED) results.clear();
    const result = work(input);
    results.set(key, result);
    return result;
  };
}
