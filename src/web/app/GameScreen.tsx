import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { mayPlay } from '../../game/engine/rights.ts';
import { isSupportInUse } from '../../game/support/inUse.ts';
import type { View } from '../../game/view.ts';
import { LinkButton } from '../kit/buttons/Button.tsx';
import { classes } from '../kit/classes.ts';
import type { IconName } from '../kit/display/Icon.tsx';
import { Icon } from '../kit/display/Icon.tsx';
import { useHeightAs } from '../kit/layout/Page.tsx';
import { SheetBanners } from '../kit/overlays/Sheet.tsx';
import { useSession } from '../link/context.ts';
import { myGame, rememberGame } from '../link/myGames.ts';
import { BannersInSheet, BottomBanners, ConnectionBadge } from '../parts/status/status.tsx';
import { useRosterNews } from '../parts/status/useRosterNews.ts';
import { Timer } from '../parts/turns/Timer.tsx';
import { momentOf, namesOf } from '../parts/wording.ts';
import type { RouteProps } from '../platform/router.ts';
import { useTitle } from '../platform/title.ts';
import { TurnAlerts } from '../screens/alerts/TurnAlerts.tsx';
import { useHitNews } from '../screens/combat/notices/notices.ts';
import { Join } from '../screens/join/Join.tsx';
import { useSeatNews } from '../screens/join/useSeatNews.ts';
import { SupportNews } from '../screens/support/entry.ts';
import { UndoBar } from './UndoBar.tsx';

export interface GameRoute {
  /** Its part of the path. */
  segment: string;
  Screen: ComponentType<RouteProps> & { fetchAhead?: () => void };
  /** It is drawn between the top bar and the tabs. */
  tab?: { title: string; icon: IconName };
  /** Until the table uses it, its code is not fetched ahead and its tab stays out of the bar. Its path works all the same. */
  inUse?: (view: View) => boolean;
  /** It shows only what a watcher sees, with nothing around it. */
  tv?: true;
}

export type GameRoutes = readonly [turn: GameRoute, ...others: GameRoute[]];

export interface GameRouting extends RouteProps {
  routes: GameRoutes;
  current: GameRoute;
}

function TopBar(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  return (
    <header ref={useHeightAs('--top-bar')} class="top-bar">
      <div class="row game-heading">
        <div class="two-lines">
          <h1>{momentOf(view)}</h1>
          <p class="hint one-line">
            {who.playerIds.length > 0 && <>{namesOf(view, who.playerIds)} · </>}
            <bdi>{view.settings.name}</bdi>
          </p>
        </div>
        <div class="game-clock">
          {(view.round > 0 || view.deploying) && <Timer sinceMs={0} />}
          <ConnectionBadge />
        </div>
        <LinkButton kind="quiet" icon="options" label="Game options" href={session.path('options')} />
      </div>
    </header>
  );
}

function TabScreen({ routes, current, route }: GameRouting): JSX.Element {
  const session = useSession();
  const isTurn = current === routes[0];
  useTitle('screen', isTurn ? undefined : current.tab?.title);
  const offered = routes.filter((other) => other === current || (other.inUse?.(session.view) ?? true));
  return (
    <div class="game">
      <TopBar />
      <main
        class={classes('page stack', session.status !== 'live' && 'stale')}
        aria-label={`${current.tab?.title} tab`}
        data-screen-start
      >
        <current.Screen route={route} />
      </main>
      <footer ref={useHeightAs('--dock')} class="dock">
        <BottomBanners turnOnShow={isTurn} />
        {mayPlay(session.who) && <UndoBar />}
        <nav class="tabs" aria-label="Game">
          {offered.map(
            ({ segment, tab }) =>
              tab && (
                <a
                  key={segment}
                  href={session.path(segment)}
                  aria-current={segment === current.segment ? 'page' : undefined}
                >
                  <Icon name={tab.icon} />
                  {tab.title}
                </a>
              ),
          )}
        </nav>
      </footer>
    </div>
  );
}

function Routed(routing: GameRouting): JSX.Element {
  const session = useSession();
  const { routes, current, route } = routing;
  if (!current.tab) return <current.Screen route={route} />;
  const undecided = !mayPlay(session.who) && !myGame(session.code)?.watching && session.view.phase !== 'over';
  return undecided && current === routes[0] ? <Join /> : <TabScreen {...routing} />;
}

/** A game as a player, the host or a watcher has it in their hand. */
export function GameScreen(routing: GameRouting): JSX.Element {
  const { routes, current } = routing;
  const session = useSession();
  const { name } = session.view.settings;
  const status = momentOf(session.view);
  useEffect(() => rememberGame(session.code, { name, status }), [session, name, status]);
  useSeatNews(session);
  useRosterNews(session);
  // The Turn tab lists the hits itself, and an attack's number must stay in sight.
  useHitNews(session, current === routes[0] || current.segment === 'attack');
  const inUse = routes.filter((each) => each.inUse?.(session.view));
  useEffect(() => {
    for (const { Screen } of inUse) Screen.fetchAhead?.();
  }, [inUse.map(({ segment }) => segment).join()]);
  return (
    <SheetBanners.Provider value={BannersInSheet}>
      <Routed {...routing} />
      <TurnAlerts />
      {isSupportInUse(session.view) && <SupportNews screen={current.segment} />}
      <Announcer />
    </SheetBanners.Provider>
  );
}

/** Tells a screen reader, on any screen of the game, when the phase changes or somebody else is up. */
function Announcer(): JSX.Element {
  const { view, who } = useSession();
  const upIds = view.turns.map(({ playerId }) => playerId);
  const mine = upIds.some((id) => who.playerIds.includes(id));
  const up = upIds.length > 0 ? `${mine ? 'You are up' : `Up: ${namesOf(view, upIds)}`}.` : '';
  // Each is spoken only when it changes, so a new turn does not repeat the round.
  return (
    <div class="unseen announcer">
      <p aria-live="polite">{momentOf(view, ', ')}.</p>
      <p aria-live="polite">{up}</p>
    </div>
  );
}
