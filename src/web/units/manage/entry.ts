/** These screens bring in the force editor and the file readers, which play itself does not need. */
import { lazy } from '../../kit/lazy.tsx';

const screens = (): Promise<typeof import('./manageScreens.ts')> => import('./manageScreens.ts');

export const BringScreen = lazy(async () => (await screens()).BringScreen);
export const ForceSheet = lazy(async () => (await screens()).ForceSheet);
export const LanceSheet = lazy(async () => (await screens()).LanceSheet);
export const UnitMenu = lazy(async () => (await screens()).UnitMenu);
