/** Marking moves on this device. */
import { moversOf } from '../../../game/units/movers.ts';
import type { Unit } from '../../../game/units/unit.ts';
import { findUnit } from '../../../game/units/unit.ts';
import { isOnlyDevice } from '../../link/mine.ts';
import type { Session } from '../../link/session.ts';
import { completesTurn } from '../../parts/units/moves.ts';

/**
 * Whether the last mark of a turn also ends it. That is so only on a table's only device, moving by single unit:
 * a lance may still need its exceptions marked, and with several phones, ending a turn calls the next player.
 */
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
  const movers = moversOf({ settings: view.settings, units: unitsAsMarked(session) }, player);
  return completesTurn(unitId, movers, turn, player) ? turn.id : undefined;
}

/** The view's units, with the moves that this device has marked and the server has not confirmed yet. */
export function unitsAsMarked({ view, outbox }: Session): Readonly<Record<string, Unit>> {
  const unsent = outbox
    .pending('markMoves')
    .flatMap(({ round, moves }) => (round === view.round ? moves : []));
  if (unsent.length === 0) return view.units;
  const units = { ...view.units };
  for (const { unitId, move } of unsent) {
    const unit = units[unitId];
    if (unit) units[unitId] = { ...unit, move: move ?? undefined };
  }
  return units;
}
