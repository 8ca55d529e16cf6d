import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { isPassedAround } from '../../link/passedAround.ts';
import { muted, offerAlerts } from '../../platform/preferences.ts';
import { path } from '../../platform/router.ts';
import { ownAlerts, useServices } from './lockedPhone.ts';
import { soundLocked } from './sound.ts';

const ALERTS_SCREEN = 'options/alerts';

function ServerAlertsOffer(): JSX.Element | null {
  const session = useSession();
  const reached = ownAlerts(session).map(({ playerId }) => playerId);
  const services = useServices();
  const possible = isSecureContext || (!(services instanceof Refusal) && services?.ntfyUrl);
  if (!possible || !offerAlerts.value || session.who.playerIds.every((id) => reached.includes(id)))
    return null;
  return (
    <div class="row">
      <LinkButton class="grow" icon="bell" href={session.path(ALERTS_SCREEN)}>
        Set up alerts for your pocket
      </LinkButton>
      <Button kind="quiet" icon="close" label="No alerts, thanks" onClick={() => offerAlerts.set(false)} />
    </div>
  );
}

/** Shown where alerts can work, until each of this device's seats has them or it is waved away. */
export function AlertsOffer(): JSX.Element | null {
  return useSession().onDevice ? null : <ServerAlertsOffer />;
}

export function AlertTrouble(): JSX.Element | null {
  const session = useSession();
  const trouble = session.seating.alerts?.find((alert) => alert.trouble)?.trouble;
  const screen = session.path(ALERTS_SCREEN);
  if (!trouble || path.value === screen || session.view.phase === 'over') return null;
  return (
    <Banner bad text={trouble}>
      <LinkButton href={screen}>Check alerts</LinkButton>
    </Banner>
  );
}

/** Its room stays once it has gone. On a page scrolled to its end, the touch that unlocks sound would else click another control. */
function SoundLock(): JSX.Element | null {
  const shown = useRef(false);
  const locked = soundLocked.value;
  shown.current ||= locked;
  return shown.current ? (
    <div class={locked ? undefined : 'sound-unlocked'}>
      <Banner text="Sound is off until you tap the screen." />
    </div>
  ) : null;
}

/** It sits below the turn, so that the tap which removes it moves no button under the finger. */
export function SoundNotice(): JSX.Element | null {
  const session = useSession();
  if (myPlayerIds(session).length === 0 || isPassedAround(session) || session.view.phase === 'over')
    return null;
  if (muted.value) {
    return (
      <Banner text="This device is muted.">
        <Button onClick={() => muted.set(false)}>Unmute</Button>
      </Banner>
    );
  }
  // Before the battle there is time to set alerts up, so the lobby makes the offer itself.
  return (
    <>
      {!soundLocked.value && session.view.phase !== 'setup' && <AlertsOffer />}
      <SoundLock />
    </>
  );
}
