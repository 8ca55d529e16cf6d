import type { Phase } from './battle.ts';
import type { Settings } from './settings/settings.ts';

export const PHASE_NAMES: Record<Phase, string> = {
  setup: 'Setup',
  initiative: 'Initiative',
  movement: 'Movement',
  combat: 'Combat',
  end: 'End Phase',
  over: 'Game over',
};

/** "1 lance", "3 lances", "9,184 cards". */
export function count(amount: number, noun: string): string {
  // Most counts are small, and the first call of `toLocaleString` loads the locale's data.
  const figure = amount < 1000 ? amount : amount.toLocaleString('en');
  return `${figure} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A count of what this game moves by: lances or single units. */
export function pieces(game: { settings: Pick<Settings, 'moveBy'> }, amount: number): string {
  return count(amount, game.settings.moveBy);
}

/** "Ana", "Ana and Bo", "Ana, Bo and Cy". */
export function list(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}
