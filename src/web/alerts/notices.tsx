import type { JSX } from 'preact';
import { Button, LinkButton } from '../kit/Button.tsx';
import { Banner } from '../kit/Page.tsx';
import { offerAlerts } from '../platform/preferences.ts';
import { path } from '../platform/router.ts';
import { useSession } from '../session/context.ts';
import { ownAlerts } from './usePocket.ts';

export const ALERTS_SCREEN = 'options/alerts';

/** Shown until each of its seats has alerts, or waved away once on this device. */
export function AlertsOffer(): JSX.Element | null {
  const session = useSession();
  const reached = ownAlerts(session).map(({ playerId }) => playerId);
  if (!offerAlerts.value || session.who.playerIds.every((id) => reached.includes(id))) return null;
  return (
    <div class="row">
      <LinkButton class="grow" icon="bell" href={session.path(ALERTS_SCREEN)}>
        Set up alerts for your pocket
      </LinkButton>
      <Button kind="quiet" icon="close" label="No alerts, thanks" onClick={() => offerAlerts.set(false)} />
    </div>
  );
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
