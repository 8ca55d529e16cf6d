import type { JSX } from 'preact';
import { capitalised } from '../../../../common/words.ts';
import { describeSeat } from '../../../../game/units/aboard.ts';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { TRANSPORT_NOTES } from '../../../../rules/force/transport.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { type Closable, Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';
import { turnEndedBy, viewAsMarked } from '../marking.ts';
import { type Offer, offersFor } from './carriers.ts';

interface CarrierSheetProps extends Closable {
  unit: Unit;
  /** It mounts with its move. Otherwise it is put aboard before play, or by hand. */
  inMove?: boolean;
}

/** The carriers that could take a unit, each one tap from doing so. */
export function CarrierSheet({ unit, inMove = false, onClose }: CarrierSheetProps): JSX.Element {
  const session = useSession();
  const view = viewAsMarked(session);
  const finish = useFinish(onClose);
  const unitId = unit.id;
  const offers = offersFor(view, unit, inMove);
  const free = offers.filter(({ obstacle }) => !obstacle);
  const take = ({ carrier: { id: carrierId }, berth }: Offer): void =>
    finish(
      inMove
        ? { type: 'mount', round: view.round, unitId, carrierId, berth, turnId: turnEndedBy(session, unitId) }
        : { type: 'setAboard', unitId, carrierId, berth },
    );
  return (
    <Sheet title={`${unitLabel(unit)} ${inMove ? 'mounts' : 'rides'}`} onClose={onClose}>
      {inMove && <p class="hint">{TRANSPORT_NOTES.rows.mounting}</p>}
      <div class="menu">
        {free.map((offer) => (
          <MenuItem
            key={`${offer.carrier.id} ${offer.berth}`}
            icon="units"
            title={capitalised(describeSeat(offer.berth, offer.carrier))}
            hint={offer.detail}
            to={() => take(offer)}
          />
        ))}
      </div>
      {[...new Set(offers.flatMap(({ obstacle }) => obstacle ?? []))].map((obstacle) => (
        <p key={obstacle} class="hint">
          {obstacle}
        </p>
      ))}
      {free.some(({ berth }) => berth === 'outside') && <p class="hint">{TRANSPORT_NOTES.rows.riders}</p>}
      {!inMove && unit.aboard && (
        <Button onClick={() => finish({ type: 'setAboard', unitId, carrierId: null })}>On foot</Button>
      )}
    </Sheet>
  );
}
