import type { JSX } from 'preact';
import { isFieldInUse } from '../../../game/field/field.ts';
import { isSupportInUse } from '../../../game/support/inUse.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Mark } from '../../kit/display/Icon.tsx';
import { Qr } from '../../kit/display/Qr.tsx';
import { useSession } from '../../link/context.ts';
import { useLog } from '../../link/useLog.ts';
import { soundLocked } from '../../parts/alerts/sound.ts';
import { GameCode } from '../../parts/invite/GameCode.tsx';
import { useOrigins, withoutScheme } from '../../parts/invite/useOrigins.ts';
import { Strength } from '../../parts/roster/Strength.tsx';
import { ConnectionBadge } from '../../parts/status/status.tsx';
import { useRosterNews } from '../../parts/status/useRosterNews.ts';
import { Pace } from '../../parts/turns/Pace.tsx';
import { Queue } from '../../parts/turns/Queue.tsx';
import { Timer } from '../../parts/turns/Timer.tsx';
import { momentOf } from '../../parts/wording.ts';
import { muted, speaking } from '../../platform/preferences.ts';
import { TvField } from '../field/entry.ts';
import { hasOrders, TvOrders } from '../orders/entry.ts';
import { GameOver } from '../report/GameOver.tsx';
import { CardsDeclared } from '../support/entry.ts';
import { ShellsDue } from '../units/entry.ts';
import { Stage } from './Stage.tsx';
import './tv.css';

const LOG_LINES = 3;

function Joining(): JSX.Element {
  const session = useSession();
  const { origin } = useOrigins();
  return (
    <section class="panel tv-join" aria-label="Join">
      <div>{origin && <Qr text={`${origin}${session.path()}`} />}</div>
      <div>
        <h2 class="eyebrow muted">Scan to join</h2>
        <GameCode code={session.code} />
        <p class="hint">{withoutScheme(origin ?? '')}</p>
      </div>
    </section>
  );
}

function LatestLines(): JSX.Element {
  const { page } = useLog(useSession(), LOG_LINES);
  return (
    <ol class="tv-log" aria-label="Latest actions">
      {page?.entries.slice(0, LOG_LINES).map(({ seq, text, undone }) => (
        <li key={seq} class="one-line">
          {undone ? <s>{text}</s> : text}
        </li>
      ))}
    </ol>
  );
}

function Controls(): JSX.Element {
  const session = useSession();
  return (
    <div class="row tv-controls">
      {soundLocked.value && !muted.value && <p class="problem">Click anywhere for sound</p>}
      <LinkButton icon="chart" label="Battle report" href={session.path('tv/report')} />
      <Button pressed={speaking.value} onClick={() => speaking.set(!speaking.value)}>
        Speak names
      </Button>
      <Button icon="muted" label="Mute" pressed={muted.value} onClick={() => muted.set(!muted.value)} />
      {document.fullscreenEnabled && (
        <Button
          icon="tv"
          label="Full screen"
          onClick={() =>
            document.fullscreenElement
              ? document.exitFullscreen()
              : document.documentElement.requestFullscreen()
          }
        />
      )}
    </div>
  );
}

/** The game for the whole room, to be read from five metres. */
export function Tv(): JSX.Element {
  const session = useSession();
  const { view } = session;
  useRosterNews(session);
  return (
    <div class="tv" data-phase={view.deploying ? 'movement' : view.phase}>
      <header class="row tv-heading">
        <Mark size={64} />
        <h1>{momentOf(view)}</h1>
        <div class="grow tv-caption">
          <p class="muted one-line" dir="auto">
            {view.settings.name}
          </p>
          {view.phase !== 'over' && <Pace />}
        </div>
        {session.paused && <strong class="tv-paused">Paused</strong>}
        {(view.round > 0 || view.deploying) && <Timer sinceMs={0} />}
        <ConnectionBadge />
      </header>
      {view.phase === 'over' ? (
        <main class="stack tv-report">
          <GameOver />
        </main>
      ) : (
        <main class="tv-main">
          <div class="tv-column">
            <Stage />
            {hasOrders(view) && <TvOrders />}
            {view.artillery && <ShellsDue />}
            {isSupportInUse(view) && <CardsDeclared />}
            <Queue />
            {isFieldInUse(view) && <TvField />}
          </div>
          <div class="tv-column">
            <section class="panel tv-strength" aria-label="The table">
              <Strength />
            </section>
            {!session.onDevice && <Joining />}
          </div>
        </main>
      )}
      <footer class="row">
        <LatestLines />
        <Controls />
      </footer>
    </div>
  );
}
