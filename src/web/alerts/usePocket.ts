/** Keeps the alerts that the server sends in step with what this page shows. */
import { useEffect } from 'preact/hooks';
import { type AlertView, alertTag } from '../../protocol/alerts.ts';
import { pageVisible } from '../platform/visible.ts';
import { workerRegistration } from '../platform/worker.ts';
import type { Session } from '../session/session.ts';
import type { Summons } from './summons.ts';

/** The alerts of this device's own seats. */
export function ownAlerts({ seating, who }: Session): AlertView[] {
  return (seating.alerts ?? []).filter(
    ({ playerId }) => playerId !== null && who.playerIds.includes(playerId),
  );
}

async function closeNotifications(tags: readonly string[]): Promise<void> {
  const shown = (await (await workerRegistration())?.getNotifications?.()) ?? [];
  for (const notification of shown) if (tags.includes(notification.tag)) notification.close();
}

/** `waits` are this device's. */
export function usePocket(session: Session, waits: readonly Summons[]): void {
  const { code, who, seating, status } = session;

  const watched = pageVisible.value && seating.alerts?.some(({ calls }) => calls === 'unseen');
  const seen = watched
    ? waits.filter(({ playerId, level }) => level === 0 && who.playerIds.includes(playerId))
    : [];
  useEffect(() => {
    for (const { turn } of seen) void session.call('POST', '/alerts/seen', { turnId: turn?.id });
  }, [seen.map(({ key }) => key).join()]);

  const pushed = status === 'live' ? ownAlerts(session).filter(({ channel }) => channel === 'push') : [];
  const over = pushed.flatMap(({ playerId }) =>
    playerId === null || waits.some((wait) => wait.playerId === playerId) ? [] : alertTag(code, playerId),
  );
  useEffect(() => {
    if (over.length > 0) void closeNotifications(over);
  }, [over.join(), pageVisible.value]);
}
