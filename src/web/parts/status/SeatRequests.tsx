import type { JSX } from 'preact';
import { findSide } from '../../../game/engine/lookup.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Banner } from '../../kit/layout/Banner.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';

/** People who are waiting for this device to let them in. */
export function SeatRequests(): JSX.Element {
  const session = useSession();
  const { requests } = session.seating;
  // An answer moves the next request up, under the same finger.
  const held = useHeld(requests.map(({ id }) => id).join());
  const answer = async (id: string, verdict: 'approveRequest' | 'declineRequest'): Promise<unknown> =>
    orToast(await session.call(verdict, id));
  return (
    <>
      {requests.map(({ id, name, sideId, playerId, device }) => (
        <Banner
          key={id}
          text={
            <>
              Someone wants to {playerId ? 'play' : `join ${findSide(session.view, sideId)?.name}`} as{' '}
              <b dir="auto">{name}</b> <span class="hint">({device})</span>
            </>
          }
        >
          <Button
            held={held}
            kind="quiet"
            label={`Turn ${name} away`}
            onClick={() => answer(id, 'declineRequest')}
          >
            No
          </Button>
          <Button
            held={held}
            icon="check"
            label={`Let in ${name}`}
            onClick={() => answer(id, 'approveRequest')}
          >
            Let in
          </Button>
        </Banner>
      ))}
    </>
  );
}
