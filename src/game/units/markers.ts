/** What attacks leave on a unit besides damage and heat, and for how long. Cards and named paper units keep them alike. */

import { UNIT_MARKERS, type UnitMarker } from '../../rules/unit/markers.ts';

export interface Marked {
  /** In force, once for each hit that left one. */
  markers?: UnitMarker[];
  /** Left in this round, and in force throughout the next. */
  pendingMarkers?: UnitMarker[];
}

/** Only pods are counted, and no unit collects this many. */
const MOST_ALIKE = 40;

export function listFor(marker: UnitMarker): keyof Marked {
  return UNIT_MARKERS.rows[marker].lasts === 'nextRound' ? 'pendingMarkers' : 'markers';
}

export function addMarker(marked: Marked, list: keyof Marked, marker: UnitMarker): void {
  const held = marked[list] ?? [];
  if (held.filter((each) => each === marker).length < MOST_ALIKE) marked[list] = [...held, marker];
}

export function removeMarker(marked: Marked, marker: UnitMarker): void {
  for (const list of ['markers', 'pendingMarkers'] as const) {
    const left = marked[list]?.filter((each) => each !== marker) ?? [];
    if (left.length > 0) marked[list] = left;
    else delete marked[list];
  }
}

/** As a round begins, those that have run out go, and those that were pending come into force. */
export function ageMarkers(marked: Marked): void {
  const { markers = [], pendingMarkers = [] } = marked;
  const lasting = markers.filter((marker) => UNIT_MARKERS.rows[marker].lasts === 'game');
  if (lasting.length === markers.length && pendingMarkers.length === 0) return;
  delete marked.pendingMarkers;
  if (lasting.length + pendingMarkers.length > 0) marked.markers = [...lasting, ...pendingMarkers];
  else delete marked.markers;
}
