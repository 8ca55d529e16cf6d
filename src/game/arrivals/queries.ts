/** What the scenario brings on in a round. It is read from the plan alone, which everyone sees, and never from a reserve. */
import { sideOf } from '../engine/lookup.ts';
import type { Arrival, Plan } from '../scenario/state.ts';

interface Table {
  sides: readonly { id: string; name: string }[];
  concededIds?: readonly string[];
}

export function arrivalsIn(table: Table, plan: Plan | null | undefined, round: number): Arrival[] {
  return (plan?.arrivals ?? []).filter(
    (each) => each.round === round && !table.concededIds?.includes(each.sideId),
  );
}

/** "arriving for Blue at the north edge: The relief column". */
export function describeArrival(table: Table, plan: Plan | null | undefined, arrival: Arrival): string {
  const edge = arrival.edge ?? plan?.roles[arrival.sideId]?.edge;
  const where = edge ? ` at the ${edge} edge` : '';
  return `arriving for ${sideOf(table, arrival.sideId).name}${where}: ${arrival.name}`;
}
