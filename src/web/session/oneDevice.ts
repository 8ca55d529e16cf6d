import { allPlayers } from '../../game/engine/lookup.ts';
import { myPlayerIds } from './mine.ts';
import type { Session } from './session.ts';

/** This device plays for the whole table. */
export function isOnlyDevice(session: Session): boolean {
  const mine = myPlayerIds(session);
  return mine.length > 1 && allPlayers(session.view).every(({ id }) => mine.includes(id));
}

/** The table's only device, with the reminders off: everyone is looking at it, so nobody is called or starts a turn. */
export function isPassedAround(session: Session): boolean {
  return session.view.reminderMinutes.length === 0 && isOnlyDevice(session);
}
