/** What TAG, Narc, tasers and munitions have left on a card. */

import type { JSX } from 'preact';
import { allPlayers } from '../../../../game/engine/lookup.ts';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { abilitiesOf } from '../../../../rules/abilities/abilities.ts';
import { UNIT_MARKER_NAMES, UNIT_MARKERS, type UnitMarker } from '../../../../rules/unit/markers.ts';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { type Closable, Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';

function markersOf({ markers = [], pendingMarkers = [] }: Unit): UnitMarker[] {
  return [...new Set([...markers, ...pendingMarkers])];
}

/** Whether anything in this game could leave a marker. A unit on paper may have any weapon. */
export function usesMarkers(view: View): boolean {
  return (
    view.settings.rules.munitions === 'on' ||
    allPlayers(view).some(({ onPaper }) => onPaper > 0) ||
    Object.values(view.units).some(
      (unit) => markersOf(unit).length > 0 || abilitiesOf(unit.card.specials).find('extra'),
    )
  );
}

function lasting(unit: Unit, marker: UnitMarker): string {
  if (UNIT_MARKERS.rows[marker].lasts === 'game') return 'for the rest of the game';
  if (!unit.pendingMarkers?.includes(marker)) return 'in this round';
  return unit.markers?.includes(marker) ? 'in this round and the next' : 'in the next round';
}

export function CardMarkers({ unit }: { unit: Unit }): JSX.Element | null {
  const markers = markersOf(unit);
  if (markers.length === 0) return null;
  return (
    <section class="panel stack tight" aria-label="Markers">
      {markers.map((marker) => (
        <p key={marker}>
          <strong>
            {UNIT_MARKERS.rows[marker].label}, {lasting(unit, marker)}.
          </strong>{' '}
          {UNIT_MARKERS.rows[marker].text}
        </p>
      ))}
    </section>
  );
}

export function MarkerSheet({ unit, onClose }: Closable & { unit: Unit }): JSX.Element {
  const session = useSession();
  const unsent = session.outbox.pending('setMarker').filter(({ unitId }) => unitId === unit.id);
  return (
    <Sheet title={`Markers on ${unitLabel(unit)}`} onClose={onClose}>
      <p class="hint">Attacks that are entered in the app leave these by themselves.</p>
      {UNIT_MARKER_NAMES.map((marker) => (
        <Toggle
          key={marker}
          label={UNIT_MARKERS.rows[marker].label}
          hint={UNIT_MARKERS.rows[marker].text}
          on={unsent.findLast((sent) => sent.marker === marker)?.on ?? markersOf(unit).includes(marker)}
          onChange={(on) => session.send({ type: 'setMarker', unitId: unit.id, marker, on })}
        />
      ))}
    </Sheet>
  );
}
