/** These screens bring in the force editor and the file readers, which play itself does not need. */
import { lazy } from '../../../kit/layout/lazy.tsx';

const bundle = (): Promise<typeof import('./manageBundle.ts')> => import('./manageBundle.ts');

export const BringScreen = lazy(async () => (await bundle()).BringScreen);
export const ForceSheet = lazy(async () => (await bundle()).ForceSheet);
export const LanceSheet = lazy(async () => (await bundle()).LanceSheet);
export const UnitMenu = lazy(async () => (await bundle()).UnitMenu);
export const PrintScreen = lazy(async () => (await import('./PrintScreen.tsx')).PrintScreen, {
  ahead: false,
});
