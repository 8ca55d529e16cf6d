import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { LinkButton } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Notice } from '../kit/Page.tsx';
import { orToast, toast } from '../kit/toast.tsx';
import { rememberGame } from '../platform/myGames.ts';
import { navigate } from '../platform/router.ts';
import { SessionContext } from '../session/context.ts';
import { Session } from '../session/session.ts';
import { GameScreen } from './GameScreen.tsx';
import './game.css';

const Tv = lazy(async () => (await import('../tv/Tv.tsx')).Tv);

async function followHostLink(session: Session): Promise<void> {
  const hostKey = new URLSearchParams(location.hash.slice(1)).get('host');
  if (!hostKey || session.anonymous) return;
  const claimed = orToast(await session.call<{ token: string }>('POST', '/host', { hostKey }));
  if (!claimed) return;
  // Off the address bar, from where it would be shared along with the game.
  navigate(session.path(), { replace: true });
  rememberGame(session.code, { hostKey });
  session.signIn(claimed.token);
  toast('This device is now the host.');
}

/** Everything under `/g/:code`. It holds the session, and draws nothing of the game until there is a view. */
export function GameRoot({ code, route }: { code: string; route: readonly string[] }): JSX.Element {
  const isTv = route[0] === 'tv';
  const session = useMemo(() => new Session(code, isTv), [code, isTv]);
  useEffect(() => {
    const follow = (): void => void followHostLink(session);
    follow();
    addEventListener('hashchange', follow);
    return () => {
      removeEventListener('hashchange', follow);
      session.close();
    };
  }, [session]);

  if (session.status === 'gone') {
    return (
      <Notice title={session.loaded ? 'This game has been deleted' : `There is no game ${code}`}>
        {!session.loaded && <p>Check the code with the host.</p>}
        <LinkButton kind="primary" href="/">
          Home
        </LinkButton>
      </Notice>
    );
  }
  if (!session.loaded) {
    return (
      <Notice title={session.status === 'offline' ? 'Cannot open the game yet' : 'Opening the game…'}>
        {session.status === 'offline' && (
          <p>{session.trouble ?? 'The server does not answer.'} Still trying…</p>
        )}
      </Notice>
    );
  }
  return (
    <SessionContext.Provider value={session}>
      {isTv ? <Tv /> : <GameScreen route={route} />}
    </SessionContext.Provider>
  );
}
