import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dismountFrom, isAloft } from '../../../../game/units/aboard.ts';
import { hasFought, type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { useSession } from '../../../link/context.ts';
import { viewAsMarked } from '../marking.ts';
import { CarrierSheet } from './CarrierSheet.tsx';
import { hasFreeCarrier } from './carriers.ts';
import './transport.css';

interface TransferProps {
  unit: Unit;
  /** Ignores taps. */
  held?: boolean;
  onBegin?: () => void;
}

function Dismount({ unit, carrier, held, onBegin }: TransferProps & { carrier: Unit }): JSX.Element {
  const session = useSession();
  const view = viewAsMarked(session);
  const { round, settings } = view;
  const fromAir = isAloft(carrier, settings.rules);
  const reach = dismountFrom(view, unit, fromAir);
  if (!reach.allowed) return <p class="hint unit-transfer">{reach.message}</p>;
  const leave = (jump?: true): void => {
    onBegin?.();
    void session.send({ type: 'dismount', round, unitId: unit.id, jump, fromAir: fromAir || undefined });
  };
  return (
    <fieldset class="unit-transfer" aria-label={`${unitLabel(unit)} leaves its carrier`}>
      <Button held={held} onClick={() => leave()}>
        {fromAir ? 'Drop from the air' : 'Dismount'} {!fromAir && <small>{reach.ground}"</small>}
      </Button>
      {reach.jump > 0 && (
        <Button held={held} onClick={() => leave(true)}>
          Jump off <small>{reach.jump}"</small>
        </Button>
      )}
      {fromAir && <p class="hint">Or mark its carrier as landed first.</p>}
    </fieldset>
  );
}

/** Getting on or off in this round's move. A unit that can do neither shows nothing. */
export function Transfer(props: TransferProps): JSX.Element | null {
  const session = useSession();
  const { outbox } = session;
  const view = viewAsMarked(session);
  const { unit, held, onBegin } = props;
  const [picking, setPicking] = useState(false);
  const sent = [...outbox.pending('mount'), ...outbox.pending('dismount')].find(
    ({ unitId }) => unitId === unit.id,
  );
  if (sent) return <p class="hint unit-transfer">{sent.type === 'mount' ? 'Mounting…' : 'Dismounting…'}</p>;
  const isOpen = view.phase === 'movement' || (view.phase === 'combat' && !hasFought(view, unit));
  if (!isOpen || unit.transfer) return null;
  const carrier = unit.aboard && view.units[unit.aboard.carrierId];
  if (carrier) return <Dismount {...props} carrier={carrier} />;
  if (!hasFreeCarrier(view, unit, true)) return null;
  const open = (): void => {
    onBegin?.();
    setPicking(true);
  };
  return (
    <div class="unit-transfer">
      <Button held={held} label={`Mount: ${unitLabel(unit)}`} onClick={open}>
        Mount
      </Button>
      {picking && <CarrierSheet inMove unit={unit} onClose={() => setPicking(false)} />}
    </div>
  );
}
