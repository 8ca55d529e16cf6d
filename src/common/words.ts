/** "12", "9,184". */
export function figure(amount: number): string {
  // Most figures are small, and the first call of `toLocaleString` loads the locale's data.
  return amount < 1000 ? String(amount) : amount.toLocaleString('en');
}

/** "1 lance", "3 lances", "9,184 cards". */
export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "Ana", "Ana and Bo", "Ana, Bo and Cy". */
export function list(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

const MOST_NAMED = 4;

/** A list that stays short: "Ana, Bo, Cy and 2 others". */
export function fewOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return list(names);
  return list([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`]);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
