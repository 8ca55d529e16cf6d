import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { mayPlay } from '../../game/engine/rights.ts';
import { hasCards } from '../../game/units/movers.ts';
import { TurnAlerts } from '../alerts/TurnAlerts.tsx';
import { useHitNews } from '../combat/notices.ts';
import { Join } from '../join/Join.tsx';
import { useSeatNews } from '../join/useSeatNews.ts';
import { LinkButton } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Icon } from '../kit/Icon.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useHeightAs } from '../kit/useHeightAs.ts';
import { myGame, rememberGame } from '../platform/myGames.ts';
import { useTitle } from '../platform/title.ts';
import { useSession } from '../session/context.ts';
import { Timer } from '../turn/Timer.tsx';
import { momentOf, namesOf } from '../turn/wording.ts';
import { UnitsTab } from '../units/entry.ts';
import { Announcer } from './Announcer.tsx';
import { BottomBanners, ConnectionBadge } from './status.tsx';
import { type RouteProps, TABS, type Tab, TURN_TAB } from './tabs.ts';
import { UndoBar } from './UndoBar.tsx';
import { useRosterNews } from './useRosterNews.ts';

const AttackScreen = lazy(async () => (await import('../combat/AttackScreen.tsx')).AttackScreen, {
  ahead: false,
});
const Options = lazy(async () => (await import('../options/Options.tsx')).Options);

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
          {view.round > 0 && <Timer sinceMs={0} />}
          <ConnectionBadge />
        </div>
        <LinkButton kind="quiet" icon="options" label="Game options" href={session.path('options')} />
      </div>
    </header>
  );
}

function TabScreen({ tab, route }: RouteProps & { tab: Tab }): JSX.Element {
  const session = useSession();
  useTitle('screen', tab === TURN_TAB ? undefined : tab.title);
  return (
    <div class="game">
      <TopBar />
      <main
        class={classes('page stack', session.status !== 'live' && 'stale')}
        aria-label={`${tab.title} tab`}
        data-screen-start
      >
        <tab.Screen route={route} />
      </main>
      <footer ref={useHeightAs('--dock')} class="dock">
        <BottomBanners turnOnShow={tab === TURN_TAB} />
        {mayPlay(session.who) && <UndoBar />}
        <nav class="tabs" aria-label="Game">
          {TABS.filter((other) => other === tab || (other.inUse?.(session.view) ?? true)).map((other) => (
            <a
              key={other.segment}
              href={session.path(other.segment)}
              aria-current={other === tab ? 'page' : undefined}
            >
              <Icon name={other.icon} />
              {other.title}
            </a>
          ))}
        </nav>
      </footer>
    </div>
  );
}

function Routed({ route: [first = '', ...rest] }: RouteProps): JSX.Element {
  const session = useSession();
  if (first === 'options') return <Options route={rest} />;
  if (first === 'seat') return <Join again />;
  if (first === 'attack') return <AttackScreen route={rest} />;
  const tab = TABS.find(({ segment }) => segment === first) ?? TURN_TAB;
  const undecided = !mayPlay(session.who) && !myGame(session.code)?.watching && session.view.phase !== 'over';
  return undecided && tab === TURN_TAB ? <Join /> : <TabScreen tab={tab} route={rest} />;
}

/** A game as a player, the host or a watcher has it in their hand. */
export function GameScreen({ route }: RouteProps): JSX.Element {
  const session = useSession();
  const { name } = session.view.settings;
  const status = momentOf(session.view);
  useEffect(() => rememberGame(session.code, { name, status }), [session, name, status]);
  useSeatNews(session);
  useRosterNews(session);
  // The Turn tab lists the hits itself, and an attack's number must stay in sight.
  useHitNews(session, !route[0] || route[0] === 'attack');
  const carded = hasCards(session.view);
  useEffect(() => {
    if (carded) for (const screen of [UnitsTab, AttackScreen]) screen.fetchAhead();
  }, [carded]);
  return (
    <>
      <Routed route={route} />
      <TurnAlerts />
      <Announcer />
    </>
  );
}
