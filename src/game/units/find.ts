/** Finding the unit or lance that a command names. Other sides are told that a reserve does not exist. */

import { conflict, Refusal } from '../../common/refusal.ts';
import type { Play } from '../engine/play.ts';
import { isInsider } from '../engine/rights.ts';
import type { Side } from '../roster/state.ts';
import { beginHiddenEdit, hiddenEditLine } from './hiding.ts';
import { findLance, findUnit, type LancePlace, type UnitPlace } from './unit.ts';

const NO_SUCH_UNIT = conflict('noSuchUnit', 'That unit is not in the game.');
const NO_SUCH_LANCE = conflict('noSuchLance', 'That lance is not in the game.');

function seen<Place extends LancePlace<Side>>(play: Play, place: Place | undefined): Place | undefined {
  return place?.lance.reserve && !isInsider(play.who, place.side.id) ? undefined : place;
}

function own<Place extends LancePlace<Side>>(play: Play, place: Place | Refusal): Place | Refusal {
  if (place instanceof Refusal) return place;
  const denied = play.refuseFor({ sideId: place.side.id });
  if (denied) return denied;
  if (place.lance.reserve) beginHiddenEdit(play, place.side);
  else play.actAs(place.player.id);
  return place;
}

/** Anyone's unit that is on the table. */
export function unitOnTable(play: Play, unitId: string): UnitPlace<Side> | Refusal {
  const place = seen(play, findUnit(play.battle, unitId));
  if (place?.lance.reserve)
    return conflict('inReserve', 'That unit is in reserve. Bring its lance in first.');
  return place ?? NO_SUCH_UNIT;
}

export function ownUnitOnTable(play: Play, unitId: string): UnitPlace<Side> | Refusal {
  return own(play, unitOnTable(play, unitId));
}

export function ownUnit(play: Play, unitId: string): UnitPlace<Side> | Refusal {
  return own(play, seen(play, findUnit(play.battle, unitId)) ?? NO_SUCH_UNIT);
}

export function ownLance(play: Play, lanceId: string): LancePlace<Side> | Refusal {
  return own(
    play,
    seen(
      play,
      findLance(play.battle, ({ id }) => id === lanceId),
    ) ?? NO_SUCH_LANCE,
  );
}

/** The log line of a change to a lance: `sentence`, unless that would tell of a reserve. */
export function unlessReserve(
  { side, lance }: Pick<LancePlace<Side>, 'side'> & { lance: { reserve: boolean } },
  sentence: string,
): string {
  return lance.reserve ? hiddenEditLine(side) : sentence;
}
