import { capitalised, list } from '../../../common/words.ts';
import { arrivalsIn, describeArrival } from '../../../game/arrivals/queries.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { ZONE_INCHES } from '../../../game/scenario/data.ts';
import type { Zone } from '../../../game/scenario/state.ts';
import type { View } from '../../../game/view.ts';
import { homeOf } from '../../../game/withdrawal/queries.ts';

/** One direction of a zone, as it is measured on the table. Empty when it spans the table. */
function stretchOf(from: number, length: number, whole: number, [near, far]: [string, string]): string[] {
  const beyond = whole - from - length;
  if (from <= 0) return beyond <= 0 ? [] : [`within ${length}" of the ${near} edge`];
  return beyond <= 0
    ? [`within ${whole - from}" of the ${far} edge`]
    : [`${from}" to ${from + length}" from the ${near} edge`];
}

function describeZone({ field: { size } }: View, { x, y, width, depth }: Zone): string {
  const bounds = [
    ...stretchOf(y, depth, size.depth, ['south', 'north']),
    ...stretchOf(x, width, size.width, ['west', 'east']),
  ];
  return list(bounds) || 'anywhere on the table';
}

/** 'Within 10" of the south edge.' */
export function placementOf(view: View, side: SideView): string {
  const plan = view.scenario?.plan;
  const zones = (plan?.roles[side.id]?.zones ?? []).map((zone) => describeZone(view, zone));
  return `${capitalised(zones.join(', or ') || `within ${ZONE_INCHES}" of ${homeOf(plan, side)}`)}.`;
}

/** An objective or the score has decided the battle, which is told at once. Other conditions wait for the End Phase. */
export function isWonOutright({ victory }: View): boolean {
  return victory?.condition.key === 'objective' || victory?.condition.key === 'points';
}

/** This round's arrivals. */
export function announcementsOf(view: View): string[] {
  const plan = view.scenario?.plan;
  return arrivalsIn(view, plan, view.round).map((arrival) =>
    capitalised(describeArrival(view, plan, arrival)),
  );
}
