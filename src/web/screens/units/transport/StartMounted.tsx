import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { useSession } from '../../../link/context.ts';
import { seatText } from '../../../parts/units/carrying.ts';
import { viewAsMarked } from '../marking.ts';
import { CarrierSheet } from './CarrierSheet.tsx';
import { hasFreeCarrier } from './carriers.ts';

/** Before play: where each of these units that could ride begins. */
export function StartMounted({ units }: { units: readonly Unit[] }): JSX.Element | null {
  const view = viewAsMarked(useSession());
  const [pickedId, pick] = useState<string | null>(null);
  const passengers = units
    .flatMap(({ id }) => view.units[id] ?? [])
    .filter((unit) => unit.aboard || hasFreeCarrier(view, unit, false));
  const picked = passengers.find(({ id }) => id === pickedId);
  if (passengers.length === 0) return null;
  return (
    <section class="panel menu unit-transport" aria-label="Start mounted">
      <h2>Start mounted</h2>
      {passengers.map((unit) => (
        <MenuItem
          key={unit.id}
          icon="units"
          title={unitLabel(unit)}
          hint={seatText(view, unit) ?? 'On foot'}
          to={() => pick(unit.id)}
        />
      ))}
      {picked && <CarrierSheet unit={picked} onClose={() => pick(null)} />}
    </section>
  );
}
