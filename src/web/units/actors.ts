import type { Place } from '../../game/engine/lookup.ts';
import { mayActFor } from '../../game/engine/rights.ts';
import type { SideView } from '../../game/roster/view.ts';
import { myPlayerIds } from '../session/mine.ts';
import type { Session } from '../session/session.ts';
import { ownFirst } from './roster.ts';

/** The players whose units this device may speak for, its own first. */
export function actorsOf(session: Session): Place<SideView>[] {
  return ownFirst(session.view, myPlayerIds(session)).filter(({ side }) => mayActFor(session.who, side.id));
}
