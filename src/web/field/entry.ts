/** All that the turn tracker knows of the field. The code behind it is one download, made when a game first needs it. */
import { onDemand } from '../kit/onDemand.tsx';

const screens = (): Promise<typeof import('./fieldScreens.ts')> => import('./fieldScreens.ts');

export const FieldTab = onDemand(async () => (await screens()).FieldTab);
export const FieldSummary = onDemand(async () => (await screens()).FieldSummary);
export const FireTurn = onDemand(async () => (await screens()).FireTurn);
export const TvField = onDemand(async () => (await screens()).TvField);
