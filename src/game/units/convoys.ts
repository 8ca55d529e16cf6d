/** Lances that carry one another's units enter and leave the table together. */

import { conflict, type Refusal } from '../../common/refusal.ts';
import type { Battle } from '../battle.ts';
import type { Side } from '../roster/state.ts';
import { passengersOf } from './aboard.ts';
import { statusNow } from './status.ts';
import { findUnit, type LancePlace, type Unit, unitLabel, unitsIn } from './unit.ts';

function partnerIds(battle: Battle, { id, aboard }: Unit): string[] {
  const carrierIds = aboard && !aboard.lost ? [aboard.carrierId] : [];
  return [...carrierIds, ...passengersOf(battle, id).map((passenger) => passenger.id)];
}

/** This lance, and then every lance that is tied to it through carriers and passengers. */
export function convoyOf(battle: Battle, first: LancePlace<Side>): LancePlace<Side>[] {
  const convoy = [first];
  for (const { lance } of convoy) {
    for (const unitId of unitsIn(battle, [lance]).flatMap((unit) => partnerIds(battle, unit))) {
      const place = findUnit(battle, unitId);
      if (place && !convoy.some((other) => other.lance.id === place.lance.id)) convoy.push(place);
    }
  }
  return convoy;
}

/** A lance leaves with another only if none of its units stands on the table by itself. */
export function refuseParting(
  battle: Battle,
  [, ...others]: readonly LancePlace<Side>[],
): Refusal | undefined {
  for (const { lance } of others) {
    const units = unitsIn(battle, [lance]).filter(
      (unit) => !statusNow(unit, battle.settings.rules).destroyed,
    );
    const tied = units.find((unit) => partnerIds(battle, unit).length > 0);
    if (tied && units.some((unit) => partnerIds(battle, unit).length === 0)) {
      return conflict(
        'carried',
        `${unitLabel(tied)} would leave too, without the rest of ${lance.name}. Dismount or regroup first.`,
      );
    }
  }
  return undefined;
}
