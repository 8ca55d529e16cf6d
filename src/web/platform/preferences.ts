import { type Stored, stored } from './storage.ts';

export type Theme = 'auto' | 'dark' | 'light';

export const theme: Stored<Theme> = stored<Theme>('theme', 'auto');
export const muted: Stored<boolean> = stored('muted', false);
/** Whether the TV view says names aloud. */
export const speaking: Stored<boolean> = stored('speaking', false);
export const keepAwake: Stored<boolean> = stored('keepAwake', true);
/** Whether a seated player is still shown the way to alerts. */
export const offerAlerts: Stored<boolean> = stored('offerAlerts', true);
