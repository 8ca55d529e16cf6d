import type { JSX } from 'preact';
import type { SideView } from '../../../game/roster/view.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import type { Session } from '../../link/session.ts';

function fightingSides({ view }: Session): SideView[] {
  return view.sides.filter(({ id, players }) => players.length > 0 && !view.concededIds?.includes(id));
}

/** Those that this device may give up for. */
export function sidesToConcede(session: Session): SideView[] {
  const { view, who } = session;
  return view.round > 0
    ? fightingSides(session).filter(({ id }) => maySend(who, 'concede', { sideId: id }))
    : [];
}

export function ConcedeSheet({ onDone, onClose }: Record<'onDone' | 'onClose', () => void>): JSX.Element {
  const session = useSession();
  const held = useHeld('concede');
  const concede = (sideId: string): void => {
    void session.send({ type: 'concede', sideId });
    onDone();
  };
  return (
    <Sheet title="Concede the battle?" onClose={onClose}>
      <p>
        {fightingSides(session).length > 2
          ? 'The whole side leaves the table and cannot win. The others play on.'
          : 'The game ends, and the other side wins whatever the score.'}{' '}
        Undo takes it back.
      </p>
      {sidesToConcede(session).map(({ id, name }) => (
        <Button key={id} kind="danger" held={held} onClick={() => concede(id)}>
          Concede for <bdi>{name}</bdi>
        </Button>
      ))}
      <Button kind="quiet" held={held} onClick={onClose}>
        Cancel
      </Button>
    </Sheet>
  );
}
