/** Whether records are kept on cards in the app, or by hand on paper. */
import type { PlayerView, View } from '../view.ts';

export function hasCards({ sides }: View): boolean {
  return sides.some(({ players }) => players.some(({ force }) => force.length > 0));
}

/** Whether some of the player's records are kept by hand. */
export function keepsPaper({ force, onPaper }: PlayerView): boolean {
  return onPaper > 0 || force.length === 0;
}

/** How many of the player's lances, or units when moving by unit, are cards on the table. */
export function onCards({ lances, onPaper }: PlayerView): number {
  return lances - onPaper;
}
