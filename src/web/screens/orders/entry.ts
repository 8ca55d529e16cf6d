/** All that the turn tracker knows of deployment, arrivals and withdrawal. The code is one download, made when a game needs it. */
import type { View } from '../../../game/view.ts';
import { lazy } from '../../kit/layout/lazy.tsx';

const bundle = (): Promise<typeof import('./ordersBundle.ts')> => import('./ordersBundle.ts');

export const Orders = lazy(async () => (await bundle()).Orders, { ahead: false, quiet: true });
export const TvOrders = lazy(async () => (await bundle()).TvOrders, { ahead: false, quiet: true });

export function hasOrders({ deploying, scenario, concededIds, settings }: View): boolean {
  return Boolean(deploying || scenario || concededIds || settings.forcedWithdrawal);
}
