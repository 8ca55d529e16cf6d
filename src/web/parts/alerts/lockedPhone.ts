/** Keeps the alerts that the server sends in step with what this page shows. */

import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import type { AlertServices } from '../../../protocol/alerts.ts';
import { type AlertView, alertTag } from '../../../protocol/alerts.ts';
import { useSession } from '../../link/context.ts';
import { callServer } from '../../link/http.ts';
import type { Session } from '../../link/session.ts';
import { pageVisible } from '../../platform/visible.ts';
import { workerRegistration } from '../../platform/worker.ts';
import type { Callout } from './calls.ts';
import { calloutsOf, Sounded } from './calls.ts';

/** The alerts of this device's own seats. */
export function ownAlerts({ seating, who }: Session): AlertView[] {
  return (seating.alerts ?? []).filter(
    ({ playerId }) => playerId !== null && who.playerIds.includes(playerId),
  );
}

async function closeNotifications(tags: readonly string[]): Promise<void> {
  const shown = (await (await workerRegistration())?.getNotifications?.()) ?? [];
  for (const notification of shown) if (tags.includes(notification.data?.tag)) notification.close();
}

/** `waits` are this device's, and `tagOf` gives the tag that their notifications have. */
export function useLockedPhoneAlerts(session: Session, waits: readonly Callout[], tagOf = alertTag): void {
  const { code, who, seating, status } = session;

  const watched = pageVisible.value && seating.alerts?.some(({ calls }) => calls === 'unseen');
  const seen = watched
    ? waits.filter(({ playerId, level }) => level === 0 && who.playerIds.includes(playerId))
    : [];
  useEffect(() => {
    for (const { turn, playedId } of seen) {
      const turnId = turn?.id ?? playedId;
      if (turnId) void session.call('markTurnSeen', { turnId });
    }
  }, [seen.map(({ key }) => key).join()]);

  const pushed = status === 'live' ? ownAlerts(session).filter(({ channel }) => channel === 'push') : [];
  const over = pushed.flatMap(({ playerId }) =>
    playerId === null || waits.some((wait) => wait.playerId === playerId) ? [] : tagOf(code, playerId),
  );
  useEffect(() => {
    if (over.length > 0) void closeNotifications(over);
  }, [over.join(), pageVisible.value]);
}

/** The waits that concern this screen. `onDue` hears of each one as it begins or escalates. */
export function useCallouts(
  session: Session,
  concerns: (callouts: Callout) => boolean,
  onDue: (due: Callout[]) => void,
): Callout[] {
  const sounded = useMemo(() => new Sounded(), []);
  // A stale view may show a turn that is long over.
  const active = session.status === 'live' && !session.paused;
  const current = active ? calloutsOf(session.view, session.elapsedMs).filter(concerns) : [];
  useEffect(() => {
    const due = sounded.due(current);
    if (due.length > 0) onDue(due);
  });
  return current;
}

const services = signal<AlertServices | Refusal | undefined>(undefined);

/** The ways in which this server can reach a locked phone. Undefined until it has answered. */
export function useServices(): AlertServices | Refusal | undefined {
  const { status } = useSession();
  // Asked again on each return, since the host may have restarted the server with --ntfy-url.
  useEffect(() => {
    void callServer('readAlertServices').then((answer) => {
      const known = services.peek();
      if (!(answer instanceof Refusal) || !known || known instanceof Refusal) services.value = answer;
    });
  }, [status]);
  return services.value;
}
