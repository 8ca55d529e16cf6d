/** The carriers that a screen offers to a passenger. */

import { loadWith, mountOn, passengersOf, seatOn } from '../../../../game/units/aboard.ts';
import { findUnit, type Unit, unitsIn } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { BERTHS, type Berth, isPassenger } from '../../../../rules/force/transport.ts';

export interface Offer {
  carrier: Unit;
  berth: Berth;
  /** Why it cannot be taken now. */
  obstacle?: string;
  /** The room that is left, or what the rider costs. */
  detail: string;
}

function detailOf(view: View, unit: Unit, carrier: Unit, berth: Berth): string {
  const { rules } = view.settings;
  const others = passengersOf(view, carrier.id).filter(({ id }) => id !== unit.id);
  const [now, then] = [loadWith(carrier, others, rules), loadWith(carrier, others, rules, { unit, berth })];
  if (!now.allowed || !then.allowed) return '';
  if (berth === 'inside') return `Fills ${then.roomUsed} of its ${then.room}`;
  return then.ground.total < now.ground.total ? `Slows it to ${then.ground.total}"` : 'Does not slow it';
}

/** Every place on its side that would suit this unit, with those that are free first. `inMove` is for mounting. */
export function offersFor(view: View, unit: Unit, inMove: boolean): Offer[] {
  const place = isPassenger(unit.card) ? findUnit(view, unit.id) : undefined;
  if (!place) return [];
  const lances = place.side.players.flatMap(({ force }) => force);
  const mates = unitsIn(
    view,
    lances.filter(({ reserve }) => reserve === place.lance.reserve),
  );
  const offers = mates.flatMap((carrier) =>
    BERTHS.flatMap((berth): Offer[] => {
      const suits = loadWith(carrier, [], view.settings.rules, { unit, berth }).allowed;
      const isThere = unit.aboard?.carrierId === carrier.id && unit.aboard.berth === berth;
      if (!suits || isThere || carrier.id === unit.id) return [];
      const ruling = (inMove ? mountOn : seatOn)(view, unit, carrier, berth);
      if (ruling.allowed) return [{ carrier, berth, detail: detailOf(view, unit, carrier, berth) }];
      return ruling.code === 'destroyed' ? [] : [{ carrier, berth, obstacle: ruling.message, detail: '' }];
    }),
  );
  return offers.toSorted((a, b) => Number(a.obstacle !== undefined) - Number(b.obstacle !== undefined));
}

export function hasFreeCarrier(view: View, unit: Unit, inMove: boolean): boolean {
  return offersFor(view, unit, inMove).some(({ obstacle }) => !obstacle);
}
