import { fold } from '../../common/text.ts';

/** The words of a text, in lower case and without accents. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(fold)
    .filter(Boolean);
}

/** Whether each of the sought words begins one of `words`. */
export function beginsWords(sought: readonly string[], words: readonly string[]): boolean {
  return sought.every((start) => words.some((word) => word.startsWith(start)));
}
