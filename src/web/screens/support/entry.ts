/** All that other screens know of Battlefield Support. The code behind it is one download, made when a game first needs it. */
import { lazy } from '../../kit/layout/lazy.tsx';

const bundle = (): Promise<typeof import('./supportBundle.ts')> => import('./supportBundle.ts');

export const SupportScreen = lazy(async () => (await bundle()).SupportScreen, { ahead: false });
export const SupportPanel = lazy(async () => (await bundle()).SupportPanel, { ahead: false, quiet: true });
export const SupportNews = lazy(async () => (await bundle()).SupportNews, { ahead: false, quiet: true });
export const CardsDeclared = lazy(async () => (await bundle()).CardsDeclared, { ahead: false, quiet: true });
