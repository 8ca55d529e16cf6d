/** Enough for the cards of dozens of games at once. */
const MOST_REMEMBERED = 4096;

/** Whether two values are the same as JSON. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((member, index) => isSame(member, b[index]));
  const [one, other] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

/**
 * Remembers a pure function's results, since one attack asks about the same two cards dozens of times. The key is
 * the whole argument, so it cannot miss anything. Callers share the results, and must not change them.
 * `owner` is an object that tends to come with the same argument. Trying its last answer first saves writing out the key.
 */
export function remembering<Input extends string | object, Result>(
  work: (input: Input) => Result,
): (input: Input, owner?: string | object) => Result {
  const answers = new Map<string, { input: Input; result: Result }>();
  const lastAnswers = new WeakMap<object, { input: Input; result: Result }>();
  return (input, owner = input) => {
    const last = typeof owner === 'object' && lastAnswers.get(owner);
    if (last && isSame(input, last.input)) return last.result;
    const key = typeof input === 'string' ? input : JSON.stringify(input);
    let answer = answers.get(key);
    if (!answer) {
      if (answers.size >= MOST_REMEMBERED) answers.clear();
      answer = { input: typeof input === 'string' ? input : JSON.parse(key), result: work(input) };
      answers.set(key, answer);
    }
    if (typeof owner === 'object') lastAnswers.set(owner, answer);
    return answer.result;
  };
}
