/** On a table's only device, moving by single unit, the last mark of a turn also ends it. */
import { moversOf } from '../../../game/units/movers.ts';
import { findUnit } from '../../../game/units/unit.ts';
import { isOnlyDevice } from '../../session/oneDevice.ts';
import type { Session } from '../../session/session.ts';
import { completesTurn } from './moves.ts';
import { unitsAsMarked } from './unsent.ts';

/** A lance has exceptions still to come, and on a phone of one's own, ending a turn calls somebody. */
export function marksPassTheTurn(session: Session): boolean {
  const { phase, settings } = session.view;
  return phase === 'movement' && settings.moveBy === 'unit' && isOnlyDevice(session);
}

/** The id of the turn that would end with a mark for this unit. */
export function turnEndedBy(session: Session, unitId: string): string | undefined {
  const { view } = session;
  const player = findUnit(view, unitId)?.player;
  const turn = view.turns.find(({ playerId }) => playerId === player?.id);
  if (!player || !turn || !marksPassTheTurn(session)) return undefined;
  const pieces = moversOf({ settings: view.settings, units: unitsAsMarked(session) }, player);
  return completesTurn(unitId, pieces, turn, player) ? turn.id : undefined;
}
