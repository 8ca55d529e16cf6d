/** Whether records are kept on cards or on paper. The paper tracker downloads this file, so it imports no rules. */
import type { PlayerView } from '../roster/view.ts';
import type { View } from '../view.ts';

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
