/** All that other screens know of unit cards. The code behind it is one download, made when a game first needs it. */
import { lazy } from '../../kit/layout/lazy.tsx';

const bundle = (): Promise<typeof import('./cardsBundle.ts')> => import('./cardsBundle.ts');

export const UnitsTab = lazy(async () => (await bundle()).UnitsTab, { ahead: false });
export const MovePanel = lazy(async () => (await bundle()).MovePanel, { ahead: false });
export const Opponents = lazy(async () => (await bundle()).Opponents, { ahead: false });
export const RoundChanges = lazy(async () => (await bundle()).RoundChanges, { ahead: false });
export const CardsToGive = lazy(async () => (await bundle()).CardsToGive, { ahead: false });
export const CombatPanel = lazy(async () => (await bundle()).CombatPanel, { ahead: false });
export const PaperNotices = lazy(async () => (await bundle()).PaperNotices, { ahead: false });
