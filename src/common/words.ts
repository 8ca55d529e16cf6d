/** "1 lance", "3 lances", "9,184 cards". */
export function count(amount: number, noun: string): string {
  // Most counts are small, and the first call of `toLocaleString` loads the locale's data.
  const figure = amount < 1000 ? amount : amount.toLocaleString('en');
  return `${figure} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "Ana", "Ana and Bo", "Ana, Bo and Cy". */
export function list(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}
