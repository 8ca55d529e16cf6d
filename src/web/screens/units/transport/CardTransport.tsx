import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SideView } from '../../../../game/roster/view.ts';
import { loadWith, passengersOf } from '../../../../game/units/aboard.ts';
import { statusNow } from '../../../../game/units/status.ts';
import type { Unit, UnitPlace } from '../../../../game/units/unit.ts';
import { CARRIED } from '../../../../rules/force/transport.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { sideStyle } from '../../../kit/display/color.ts';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { UnitRow } from '../../../parts/units/UnitRow.tsx';
import { viewAsMarked } from '../marking.ts';
import { CarrierSheet } from './CarrierSheet.tsx';
import { hasFreeCarrier } from './carriers.ts';
import { Transfer } from './Transfer.tsx';

/** Under a card: its carrier or its passengers, and the ways on and off. */
export function CardTransport({ place }: { place: UnitPlace<SideView> }): JSX.Element | null {
  const session = useSession();
  const { who } = session;
  const view = viewAsMarked(session);
  const { rules } = view.settings;
  const { side, lance, unit } = place;
  const [picking, setPicking] = useState(false);
  const mayAct = maySend(who, 'setAboard', { sideId: side.id }) && view.phase !== 'over';
  const carrier = unit.aboard && view.units[unit.aboard.carrierId];
  const passengers = passengersOf(view, unit.id);
  const maySeat = mayAct && (carrier !== undefined || hasFreeCarrier(view, unit, false));
  if (statusNow(unit, rules).destroyed || !(carrier || passengers.length > 0 || maySeat)) return null;

  const load = loadWith(unit, passengers, rules);
  const inPlay = !lance.reserve && view.phase !== 'setup';
  const transfer = (each: Unit): JSX.Element | false => mayAct && inPlay && <Transfer unit={each} />;
  const row = (each: Unit): JSX.Element => (
    <UnitRow table={view} unit={each} to={session.path(`units/${each.id}`)} />
  );
  return (
    <section class="panel menu unit-transport" style={sideStyle(side)} aria-label="Transport">
      <h2 class="row">
        <span class="grow">{carrier ? 'Its carrier' : passengers.length > 0 ? 'Passengers' : 'On foot'}</span>
        {load.allowed && load.roomUsed > 0 && (
          <span class="hint">
            {load.roomUsed} of {load.room} inside
          </span>
        )}
      </h2>
      {passengers.map((passenger) => (
        <div key={passenger.id}>
          {row(passenger)}
          {transfer(passenger)}
        </div>
      ))}
      <div>
        {carrier && row(carrier)}
        {unit.aboard && (
          <p class="hint">If the carrier is lost: {CARRIED.rows[unit.aboard.berth].carrierLost}</p>
        )}
        {transfer(unit)}
      </div>
      {maySeat && (
        <MenuItem
          icon="units"
          title={inPlay ? 'Correct where it rides' : carrier ? 'Change where it starts' : 'Start mounted'}
          to={() => setPicking(true)}
        />
      )}
      {picking && <CarrierSheet unit={unit} onClose={() => setPicking(false)} />}
    </section>
  );
}
