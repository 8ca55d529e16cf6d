/** All that the turn tracker knows of the field. The code behind it is one download, made when a game first needs it. */
import { lazy } from '../../kit/layout/lazy.tsx';

const bundle = (): Promise<typeof import('./fieldBundle.ts')> => import('./fieldBundle.ts');

export const FieldTab = lazy(async () => (await bundle()).FieldTab, { ahead: false });
export const FieldSummary = lazy(async () => (await bundle()).FieldSummary, { ahead: false });
export const FireTurn = lazy(async () => (await bundle()).FireTurn, { ahead: false });
export const TvField = lazy(async () => (await bundle()).TvField, { ahead: false });
export const EndQuestions = lazy(async () => (await bundle()).EndQuestions, { ahead: false });
export const GameBriefing = lazy(async () => (await bundle()).GameBriefing, { ahead: false });
