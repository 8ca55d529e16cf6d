/** All that other screens know of where a game lives. None of it is in the download for joining a game. */
import type { JSX } from 'preact';
import { lazy } from '../../kit/layout/lazy.tsx';
import { useSession } from '../../link/context.ts';
import { myGame } from '../../link/myGames.ts';

const bundle = (): Promise<typeof import('./hostingBundle.ts')> => import('./hostingBundle.ts');

const QUIET = { ahead: false, quiet: true };

const InviteCard = lazy(async () => (await import('../invite/InviteCard.tsx')).InviteCard);
const MoveCard = lazy(async () => (await bundle()).MoveCard, { ahead: false });
const DeviceBanners = lazy(async () => (await bundle()).DeviceBanners, QUIET);
const CopyBanners = lazy(async () => (await bundle()).CopyBanners, QUIET);

export const CopyKeeper = lazy(async () => (await bundle()).CopyKeeper, QUIET);
export const CopySwitch = lazy(async () => (await bundle()).CopySwitch, QUIET);
export const CopyOffer = lazy(async () => (await bundle()).CopyOffer, QUIET);
export const MovedNotice = lazy(async () => (await bundle()).MovedNotice, { ahead: false });

export function Invite(): JSX.Element {
  return useSession().onDevice ? <MoveCard /> : <InviteCard />;
}

export function HostingBanners(): JSX.Element | null {
  const { code, onDevice } = useSession();
  if (onDevice) return <DeviceBanners />;
  const game = myGame(code);
  return game?.copy || game?.carriedOnAs ? <CopyBanners /> : null;
}
