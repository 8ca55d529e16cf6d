/** All that other screens know of where a game lives. The code behind it is one download, which only a host makes. */
import type { JSX } from 'preact';
import { lazy } from '../../kit/layout/lazy.tsx';
import { useSession } from '../../link/context.ts';
import { InviteCard } from '../invite/InviteCard.tsx';

const bundle = (): Promise<typeof import('./hostingBundle.ts')> => import('./hostingBundle.ts');

const MoveCard = lazy(async () => (await bundle()).MoveCard, { ahead: false });
const DeviceBanners = lazy(async () => (await bundle()).DeviceBanners, { ahead: false, quiet: true });

export const MovedNotice = lazy(async () => (await bundle()).MovedNotice, { ahead: false });

export function Invite(): JSX.Element {
  return useSession().onDevice ? <MoveCard /> : <InviteCard />;
}

export function HostingBanners(): JSX.Element | null {
  return useSession().onDevice ? <DeviceBanners /> : null;
}
