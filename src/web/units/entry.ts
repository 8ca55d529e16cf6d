/** All that other screens know of unit cards. The code behind it is one download, made when a game first needs it. */
import type { PlayerView, View } from '../../game/view.ts';
import { onDemand } from '../kit/onDemand.tsx';

const screens = (): Promise<typeof import('./cardScreens.ts')> => import('./cardScreens.ts');

export const UnitsTab = onDemand(async () => (await screens()).UnitsTab);
export const MovePanel = onDemand(async () => (await screens()).MovePanel);
export const RoundChanges = onDemand(async () => (await screens()).RoundChanges);
export const PiecePicker = onDemand(async () => (await screens()).PiecePicker);
export const CombatPanel = onDemand(async () => (await screens()).CombatPanel);
export const Notices = onDemand(async () => (await screens()).Notices);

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
