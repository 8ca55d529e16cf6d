import { allPlayers } from '../../game/lookup.ts';
import { myPlayerIds } from './mine.ts';
import type { Session } from './session.ts';

/** This device plays for the whole table. Everyone is looking at it, so there is nobody to call or to wait for. */
export function isOnlyDevice(session: Session): boolean {
  const mine = myPlayerIds(session);
  return mine.length > 1 && allPlayers(session.view).every(({ id }) => mine.includes(id));
}
