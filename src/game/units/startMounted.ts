/** A force that arrives with its passengers aboard, as it does for Play again. Units have no ids yet, so they are counted. */

import { z } from 'zod';
import { malformed, type Refusal, ruledOut } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { BERTHS } from '../../rules/force/transport.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { type Cards, seatOn } from './aboard.ts';
import { reseat } from './loads.ts';
import { findLance, type Lance, unitsIn } from './unit.ts';

const index = whole(0, LIMITS.units);

/** `unit` counts from 0 in its own lance. `carrier` does so in the force's lance number `lance`. */
const newSeat = z.strictObject({
  unit: index,
  lance: index,
  carrier: index,
  berth: z.enum(BERTHS).optional(),
});
export type NewSeat = z.infer<typeof newSeat>;

export const seating = z.array(newSeat).max(LIMITS.units);

/** The seats of a lance's passengers, as far as their carriers are in this force. */
export function seatsIn(table: Cards, own: Lance, force: readonly Lance[]): { seats?: NewSeat[] } {
  const seats = unitsIn(table, [own]).flatMap(({ aboard }, unit) => {
    if (!aboard || aboard.lost) return [];
    const lance = force.findIndex(({ unitIds }) => unitIds.includes(aboard.carrierId));
    const carrier = force[lance]?.unitIds.indexOf(aboard.carrierId);
    return carrier === undefined ? [] : { unit, lance, carrier, berth: aboard.berth };
  });
  return seats.length > 0 ? { seats } : {};
}

/** Puts aboard the passengers of the lances that were just added under `lanceIds`. */
export function seatNewUnits(
  play: Play,
  lanceIds: readonly string[],
  sent: readonly { seats?: readonly NewSeat[] }[],
): Refusal | undefined {
  const lanceAt = (at: number): Lance | undefined =>
    findLance(play.battle, ({ id }) => id === lanceIds[at])?.lance;
  for (const [at, { seats = [] }] of sent.entries()) {
    for (const seat of seats) {
      const [own, other] = [lanceAt(at), lanceAt(seat.lance)];
      const unit = own && unitsIn(play.battle, [own])[seat.unit];
      const carrier = other && unitsIn(play.battle, [other])[seat.carrier];
      if (!unit || !carrier || own?.reserve !== other?.reserve)
        return malformed(`lances.${at}.seats: name two units of this force, both in reserve or neither.`);
      const ruling = seatOn(play.battle, unit, carrier, seat.berth);
      if (!ruling.allowed) return ruledOut(ruling);
      reseat(play, unit, { carrierId: carrier.id, berth: ruling.berth });
    }
  }
  return undefined;
}
