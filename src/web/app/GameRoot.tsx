import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { findPlayer } from '../../game/engine/lookup.ts';
import { mayPlay } from '../../game/engine/rights.ts';
import { LinkButton } from '../kit/buttons/Button.tsx';
import { lazy } from '../kit/layout/lazy.tsx';
import { Notice } from '../kit/layout/Page.tsx';
import { confirm } from '../kit/overlays/confirm.tsx';
import { orToast, toast } from '../kit/overlays/toast.tsx';
import { SessionContext } from '../link/context.ts';
import { NOT_LOADED } from '../link/device/refusals.ts';
import { linkTo } from '../link/gameLink.ts';
import { myGame, rememberGame } from '../link/myGames.ts';
import { Session } from '../link/session.ts';
import { CopyKeeper, CopyOffer, MovedNotice } from '../parts/hosting/entry.tsx';
import { OvertimeNudge } from '../parts/turns/Countdown.tsx';
import { navigate } from '../platform/router.ts';
import { useTitle } from '../platform/title.ts';
import { useWakeLock } from '../platform/useWakeLock.ts';
import type { GameRouting } from './GameScreen.tsx';
import { GameScreen } from './GameScreen.tsx';
import './game.css';

const DamagedGame = lazy(async () => (await import('./DamagedGame.tsx')).DamagedGame, { ahead: false });

async function followHostLink(session: Session): Promise<void> {
  const hostKey = new URLSearchParams(location.hash.slice(1)).get('host');
  if (!hostKey || session.anonymous) return;
  const claimed = orToast(await session.call('claimHost', { hostKey }));
  if (!claimed) return;
  // Off the address bar, from where it would be shared along with the game.
  navigate(session.path(), { replace: true });
  rememberGame(session.code, { hostKey });
  session.signIn(claimed.token);
  toast('This device is now the host.');
}

/** An alert's link may open in another browser than the one that holds the seat. */
async function followSeatLink(session: Session): Promise<void> {
  const playerId = new URLSearchParams(location.search).get('seat');
  if (!playerId || session.anonymous) return;
  navigate(session.path(), { replace: true });
  const name = findPlayer(session.view, playerId)?.player.name;
  if (!name || mayPlay(session.who) || session.seating.you?.request) return;
  const detail = 'This browser has no seat in the game yet.';
  if (!(await confirm({ title: `Are you ${name}?`, detail, action: 'Take this seat' }))) return;
  orToast(await session.takeSeat({ playerId }));
}

/** What the game asks of the browser. A component of its own, so that a new view does not redraw from the root. */
function BrowserTab({ session }: { session: Session }): null {
  useTitle('game', session.view.settings.name);
  useWakeLock(session.view.phase !== 'over' && (session.anonymous || mayPlay(session.who)));
  return null;
}

/** Everything under `/g/:code`. It holds the session, and draws nothing of the game until there is a view. */
export function GameRoot({ code, ...routing }: { code: string } & GameRouting): JSX.Element {
  const { current, route } = routing;
  const isTv = current.tv === true;
  const session = useMemo(() => new Session(code, isTv, linkTo(code)), [code, isTv]);
  useEffect(() => {
    const follow = (): void => void followHostLink(session);
    follow();
    addEventListener('hashchange', follow);
    return () => {
      removeEventListener('hashchange', follow);
      session.close();
    };
  }, [session]);
  const live = session.status === 'live';
  useEffect(() => void (live && followSeatLink(session)), [session, live]);

  const { moved, copy } = myGame(code) ?? {};
  const copyOffer = copy && !isTv && <CopyOffer code={code} />;
  if (moved) return <MovedNotice code={code} moved={moved} tv={isTv} />;
  if (session.status === 'gone') {
    return (
      <Notice title={session.loaded ? 'This game has been deleted' : `There is no game ${code}`}>
        {!session.loaded && (
          <p>{session.onDevice ? 'It is not stored in this browser.' : 'Check the code with the host.'}</p>
        )}
        {copyOffer}
        <LinkButton kind={copyOffer ? 'quiet' : 'primary'} href="/">
          Home
        </LinkButton>
      </Notice>
    );
  }
  if (session.damaged) return <DamagedGame session={session} />;
  if (!session.loaded) {
    return (
      <Notice title={session.status === 'offline' ? 'Cannot open the game yet' : 'Opening the game…'}>
        {session.status === 'offline' && (
          <p>
            {session.trouble ?? (session.onDevice ? NOT_LOADED.message : 'The server does not answer.')} Still
            trying…
          </p>
        )}
        {session.status === 'offline' && copyOffer}
      </Notice>
    );
  }

  return (
    <SessionContext.Provider value={session}>
      {isTv ? <current.Screen route={route} /> : <GameScreen {...routing} />}
      <OvertimeNudge />
      <BrowserTab session={session} />
      {copy && !isTv && <CopyKeeper />}
    </SessionContext.Provider>
  );
}
