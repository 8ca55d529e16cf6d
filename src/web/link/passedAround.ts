import { isOnlyDevice } from './mine.ts';
import { myGame } from './myGames.ts';
import type { Session } from './session.ts';

/**
 * The game lives on this device and has not been asked to call its players, or this is the table's only one and the reminders are off.
 * Everyone is looking at it, so nobody is called or starts a turn.
 */
export function isPassedAround(session: Session): boolean {
  if (session.onDevice && !myGame(session.code)?.calls) return true;
  return session.view.reminderMinutes.length === 0 && isOnlyDevice(session);
}
