/** All that other screens know of where a game lives. None of it is in the download for joining a game. */
import type { JSX } from 'preact';
import { useHeld } from '../../kit/buttons/useHeld.ts';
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
export const ServerLost = lazy(async () => (await bundle()).ServerLost, QUIET);
export const MovedNotice = lazy(async () => (await bundle()).MovedNotice, { ahead: false });

export function Invite(): JSX.Element {
  return useSession().onDevice ? <MoveCard /> : <InviteCard />;
}

/** Most drops are over sooner than this. */
const LOST_AFTER_MS = 5000;

/** The server has been silent for a while, and this device could carry on from its copy. */
export function useIsCopyOffered(): boolean {
  const { code, status, who } = useSession();
  const isRecent = useHeld(status, LOST_AFTER_MS);
  return status === 'offline' && !isRecent && who.host && myGame(code)?.copy === true;
}

export function HostingBanners(): JSX.Element | null {
  const { code, onDevice } = useSession();
  if (onDevice) return <DeviceBanners />;
  const game = myGame(code);
  return game?.copy || game?.carriedOnAs ? <CopyBanners /> : null;
}
