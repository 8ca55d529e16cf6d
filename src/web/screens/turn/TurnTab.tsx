import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { mayPlay } from '../../../game/engine/rights.ts';
import { isFieldInUse } from '../../../game/field/field.ts';
import { isSupportInUse } from '../../../game/support/inUse.ts';
import { hasCards } from '../../../game/units/cardsOrPaper.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { lazy } from '../../kit/layout/lazy.tsx';
import { useSession } from '../../link/context.ts';
import { isOnlyDevice, myPlayerIds } from '../../link/mine.ts';
import { myGame } from '../../link/myGames.ts';
import { SoundNotice } from '../../parts/alerts/notices.tsx';
import { Strength } from '../../parts/roster/Strength.tsx';
import { Pace } from '../../parts/turns/Pace.tsx';
import { Queue } from '../../parts/turns/Queue.tsx';
import { EndQuestions, FieldSummary, FireTurn } from '../field/entry.ts';
import { hasOrders, Orders } from '../orders/entry.ts';
import { SupportPanel } from '../support/entry.ts';
import { AfterPhase, ArtilleryPanel, BeforePhase, Opponents } from '../units/entry.ts';
import { EndPhase } from './EndPhase.tsx';
import { Initiative } from './Initiative.tsx';
import { LeftToDo } from './LeftToDo.tsx';
import { Turns } from './Turns.tsx';
import './turn.css';

const Lobby = lazy(async () => (await import('./Lobby.tsx')).Lobby);
const DemoGuide = lazy(async () => (await import('./DemoGuide.tsx')).DemoGuide, { ahead: false });
const GameOver = lazy(async () => (await import('../report/GameOver.tsx')).GameOver);

const PHASE_SCREENS = { setup: Turns, initiative: Initiative, movement: Turns, combat: Turns, end: EndPhase };

/** What the Rules tab has for each phase, by its part of the path. */
const PHASE_RULES: Record<keyof typeof PHASE_SCREENS, Record<string, string>> = {
  setup: {},
  initiative: { order: 'Order of play' },
  movement: { movement: 'Movement rules', 'move-cost': 'Move cost' },
  combat: { 'to-hit': 'To-hit', critical: 'Critical hit', attacks: 'Modifiers' },
  end: { order: 'End Phase and heat' },
};

/** Outlives the screen, so that Back from a card in the same turn keeps its place. */
let shownTask: string | undefined;

/** The main screen: whose turn it is, and what this player has to do. */
export function TurnTab(): JSX.Element {
  const session = useSession();
  const { phase, round, settings } = session.view;
  const mine = myPlayerIds(session);
  const task = `${round} ${phase} ${session.view.turns.findLast(({ playerId }) => mine.includes(playerId))?.id}`;
  // What there is to do is at the top, wherever the player had scrolled to while waiting.
  useLayoutEffect(() => {
    if (task !== shownTask) scrollTo(0, 0);
    shownTask = task;
  }, [task]);
  if (phase === 'setup' && !session.view.deploying) return <Lobby />;
  if (phase === 'over') return <GameOver />;
  const cards = hasCards(session.view);
  const support = isSupportInUse(session.view);
  const orders = hasOrders(session.view) && <Orders />;
  const PhaseScreen = PHASE_SCREENS[phase];
  return (
    <div class="columns">
      <div class="stack">
        {support && <SupportPanel urgent />}
        {myGame(session.code)?.guided && <DemoGuide />}
        {settings.fire && <FireTurn />}
        {cards && <BeforePhase />}
        {phase === 'initiative' && orders}
        {phase === 'end' && session.view.scenario && <EndQuestions />}
        <PhaseScreen key={round} />
        {phase === 'end' && orders}
        {phase === 'initiative' && <LeftToDo />}
        {support && <SupportPanel />}
        {session.view.artillery && <ArtilleryPanel />}
        {cards && <AfterPhase />}
      </div>
      <div class="stack">
        {isFieldInUse(session.view) && <FieldSummary />}
        <section class="panel stack" aria-label="The table">
          <Queue />
          <Strength />
          <Pace />
        </section>
        <nav class="choices" aria-label="Rules for this phase">
          {Object.entries(PHASE_RULES[phase]).map(([segment, title]) => (
            <LinkButton key={segment} href={session.path(`rules/${segment}`)}>
              {title}
            </LinkButton>
          ))}
        </nav>
        {cards && isOnlyDevice(session) && <Opponents />}
        <SoundNotice />
        {!mayPlay(session.who) && (
          <Banner text="You are watching.">
            <LinkButton href={session.path('seat')}>Take a seat</LinkButton>
          </Banner>
        )}
      </div>
    </div>
  );
}
