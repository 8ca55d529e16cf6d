/** Markers on cards and on named paper units. Attacks leave them, and a card's can be put right by hand. */

import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { UNIT_MARKER_NAMES, UNIT_MARKERS, type UnitMarker } from '../../rules/unit/markers.ts';
import type { Battle } from '../battle.ts';
import { type Party, partyId } from '../damage/party.ts';
import { command } from '../engine/command.ts';
import { undrafted } from '../engine/drafts.ts';
import { event, SUBJECT } from '../engine/event.ts';
import type { Play } from '../engine/play.ts';
import * as stored from '../engine/stored.ts';
import * as valid from '../engine/validation.ts';
import { recounting } from '../units/counts.ts';
import { unitIn } from '../units/events.ts';
import { ownUnitOnTable } from '../units/find.ts';
import { addMarker, ageMarkers, listFor, type Marked, removeMarker } from '../units/markers.ts';
import { unitLabel } from '../units/unit.ts';

export interface MarkerState {
  /** By `partyId`. A card keeps its own. */
  paperMarkers: Record<string, Marked>;
}

const marker = z.enum(UNIT_MARKER_NAMES);
const paperId = stored.label.regex(/^[a-z][\d-]+:/);

export const markerEvents = {
  markerPlaced: event(
    { unitId: stored.id, marker, pending: z.boolean() },
    {
      apply: (battle, { unitId, marker, pending }) =>
        addMarker(unitIn(battle, unitId), pending ? 'pendingMarkers' : 'markers', marker),
      footprint: ({ unitId }) => ({ changes: [unitId], reads: [SUBJECT.phase] }),
    },
  ),

  markerRemoved: event(
    { unitId: stored.id, marker },
    {
      apply: (battle, { unitId, marker }) => removeMarker(unitIn(battle, unitId), marker),
      footprint: ({ unitId }) => ({ changes: [unitId], reads: [SUBJECT.phase] }),
    },
  ),

  paperMarkerPlaced: event(
    { paperId, marker, pending: z.boolean() },
    {
      apply(battle, { paperId, marker, pending }) {
        const marked = { ...battle.paperMarkers[paperId] };
        addMarker(marked, pending ? 'pendingMarkers' : 'markers', marker);
        battle.paperMarkers[paperId] = marked;
      },
      footprint: ({ paperId }) => ({ changes: [paperId], reads: [SUBJECT.phase] }),
    },
  ),
};

/** A paper unit without a name may be any of its player's, so the game keeps nothing for it. */
export function placeMarker(play: Play, party: Party, marker: UnitMarker): void {
  const id = partyId(party);
  const pending = listFor(marker) === 'pendingMarkers';
  if ('unitId' in party) play.emit({ type: 'markerPlaced', unitId: party.unitId, marker, pending });
  else if (id) play.emit({ type: 'paperMarkerPlaced', paperId: id, marker, pending });
  play.remark(`marked ${UNIT_MARKERS.rows[marker].label}${pending ? ' for the next round' : ''}`);
}

export function ageAllMarkers(battle: Battle): void {
  // Looking at a unit through the draft costs far more, so only those that have markers are.
  const units = undrafted(battle.units);
  for (const { id, markers, pendingMarkers } of Object.values(units))
    if (markers ?? pendingMarkers) ageMarkers(unitIn(battle, id));
  for (const [id, marked] of Object.entries(battle.paperMarkers)) {
    ageMarkers(marked);
    if (!marked.markers) delete battle.paperMarkers[id];
  }
}

export const markerCommands = {
  /** A correction. What is put on is in force at once, or in the End Phase for the round that follows. */
  setMarker: command(
    'side',
    { unitId: valid.id, marker, on: z.boolean() },
    (play, { unitId, marker, on }) => {
      const place = ownUnitOnTable(play, unitId);
      if (place instanceof Refusal) return place;
      const { markers = [], pendingMarkers = [] } = place.unit;
      const { label } = UNIT_MARKERS.rows[marker];
      const name = unitLabel(place.unit);
      const pending = listFor(marker) === 'pendingMarkers' && ['setup', 'end'].includes(play.battle.phase);
      const isOn = (pending ? pendingMarkers : markers).includes(marker);
      if (on ? isOn : ![...markers, ...pendingMarkers].includes(marker))
        return conflict('noChange', `${name} is ${on ? 'already' : 'not'} marked ${label}.`);
      return (
        recounting(play, () =>
          play.emit(
            on
              ? { type: 'markerPlaced', unitId, marker, pending }
              : { type: 'markerRemoved', unitId, marker },
          ),
        ) ?? `${name} ${on ? 'was' : 'is no longer'} marked ${label}, by hand`
      );
    },
  ),
};
