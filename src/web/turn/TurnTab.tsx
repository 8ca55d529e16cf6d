import type { JSX } from 'preact';
import { mayPlay } from '../../game/rights.ts';
import { SoundNotice } from '../game/status.tsx';
import { LinkButton } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Banner } from '../kit/Page.tsx';
import { useSession } from '../session/context.ts';
import { EndPhase } from './EndPhase.tsx';
import { Initiative } from './Initiative.tsx';
import { Queue } from './Queue.tsx';
import { Strength } from './Strength.tsx';
import { Turns } from './Turns.tsx';
import './turn.css';

const Lobby = lazy(async () => (await import('./Lobby.tsx')).Lobby);
const GameOver = lazy(async () => (await import('../report/GameOver.tsx')).GameOver);

const PHASE_SCREENS = { initiative: Initiative, movement: Turns, combat: Turns, end: EndPhase };

/** Is it me, and what do I do? */
export function TurnTab(): JSX.Element {
  const session = useSession();
  const { phase, round } = session.view;
  if (phase === 'setup') return <Lobby />;
  if (phase === 'over') return <GameOver />;
  const PhaseScreen = PHASE_SCREENS[phase];
  return (
    <div class="columns">
      <div class="stack">
        <PhaseScreen key={round} />
      </div>
      <div class="stack">
        <SoundNotice />
        <section class="panel stack" aria-label="The table">
          <Queue />
          <Strength />
        </section>
        {!mayPlay(session.who) && (
          <Banner text="You are watching.">
            <LinkButton href={session.path('seat')}>Take a seat</LinkButton>
          </Banner>
        )}
      </div>
    </div>
  );
}
