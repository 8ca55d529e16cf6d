/** How lists and cards tell of transports. */

import { capitalised } from '../../../common/words.ts';
import { type Cards, describeSeat, loadedOf, passengersOf, ridersOf } from '../../../game/units/aboard.ts';
import { statusNow } from '../../../game/units/status.ts';
import type { Unit } from '../../../game/units/unit.ts';
import { parseMove, printMove } from '../../../rules/card/move.ts';
import { currentMove } from '../../../rules/force/transport.ts';

/** "Inside Barrow (B1)", or "Dismounted" in the round of that. */
export function seatText({ units }: Cards, { aboard, transfer }: Unit): string | undefined {
  const carrier = aboard && units[aboard.carrierId];
  if (carrier) return capitalised(describeSeat(aboard.berth, carrier));
  if (transfer?.kind !== 'dismounted') return undefined;
  return transfer.fromAir ? 'Dropped from the air' : 'Dismounted';
}

/** Its seat, or "Carries D1, D2". */
export function transportText(table: Cards, unit: Unit): string | undefined {
  const names = passengersOf(table, unit.id).map(({ tag, nickname, card }) => tag || nickname || card.name);
  return names.length > 0 ? `Carries ${names.join(', ')}` : seatText(table, unit);
}

/** Its Move as on a card, less what its riders and its bombs take. */
export function moveText(table: Cards, unit: Unit): string {
  const { rules } = table.settings;
  const status = statusNow(unit, rules);
  if (ridersOf(table, unit.id).length === 0 && !unit.bombs?.length) return status.move;
  const { ground, jump } = currentMove(loadedOf(table, unit), rules);
  const values = parseMove(status.move, unit.card.type) ?? [];
  const lost = Math.max(status.ground.total - ground.total, status.jump.total - jump.total);
  return printMove(values.map((value) => ({ ...value, amount: Math.max(0, value.amount - lost) })));
}

export interface ListedUnit {
  unit: Unit;
  /** It stands under its carrier, which is the last row before it that does not. */
  nested: boolean;
}

/** These units with each one's passengers after it, whatever their lance. A passenger is listed only there. */
export function underCarriers(table: Cards, units: readonly Unit[]): ListedUnit[] {
  return units
    .filter(({ aboard }) => !aboard || aboard.lost)
    .flatMap((unit) => [
      { unit, nested: false },
      ...passengersOf(table, unit.id).map((passenger) => ({ unit: passenger, nested: true })),
    ]);
}
