import type { JSX } from 'preact';
import { type Unit, unitLabel } from '../../../game/units/unit.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { beginTurn } from '../../parts/turns/actions.ts';
import { isReady, ownTurnOf } from './drafts/shots.ts';
import { ownerOf } from './parties.ts';

interface NoShotProps {
  unit: Unit;
  held?: boolean;
  onSent?: () => void;
}

/** Takes a unit off the list of those that have still to attack. */
export function NoShot({ unit, held, onSent }: NoShotProps): JSX.Element | null {
  const session = useSession();
  const { view, who } = session;
  const party = { unitId: unit.id };
  const allowed = maySend(who, 'noShot', { sideId: ownerOf(view, party)?.side.id ?? '' });
  if (view.phase !== 'combat' || !allowed || !isReady(session, unit) || unit.combat?.attacks) return null;
  const send = (): void => {
    const turn = ownTurnOf(session, party);
    if (turn) beginTurn(session, turn);
    void session.send({ type: 'noShot', round: view.round, ...party });
    onSent?.();
  };
  return (
    <Button class="no-shot" label={`No shot for ${unit.tag || unitLabel(unit)}`} held={held} onClick={send}>
      No shot
    </Button>
  );
}
