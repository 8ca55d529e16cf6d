/** Whose support cards this device may see and play. */

import { isInsider } from '../../../game/engine/rights.ts';
import type { SideView } from '../../../game/roster/view.ts';
import type { HeldCard } from '../../../game/support/support.ts';
import { myPlayerIds, seesSecretsOf } from '../../link/mine.ts';
import type { Session } from '../../link/session.ts';

/** Who plays a side's cards from this device: one of its own players, by choice one who is up. A host may stand in for any side. */
export function playerFor(session: Session, side: SideView): string | undefined {
  const ids = side.players.map(({ id }) => id);
  const mine = myPlayerIds(session).filter((id) => ids.includes(id));
  const up = mine.find((id) => session.view.turns.some(({ playerId }) => playerId === id));
  return isInsider(session.who, side.id) ? (up ?? mine[0] ?? ids[0]) : undefined;
}

/** It is one of the sides that this device plays for, or one that has no phone and leaves its cards to the host. */
export function playsFor(session: Session, side: SideView): boolean {
  const mine = myPlayerIds(session);
  const phoneless = side.players.every(({ id }) => !session.seating.takenIds.includes(id));
  return side.players.some(({ id }) => mine.includes(id) || (session.who.host && phoneless));
}

/** Undefined when this device has not been sent it. A screen that is `folded` asks before it shows what this returns. */
export function handOf(session: Session, sideId: string): HeldCard[] | undefined {
  return session.folded || seesSecretsOf(session, sideId)
    ? (session.unfoldedView.hands[sideId] ?? [])
    : undefined;
}
