import type { Unit } from '../../../game/units/unit.ts';
import type { Session } from '../../session/session.ts';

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
