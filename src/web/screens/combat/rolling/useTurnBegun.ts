import { useEffect } from 'preact/hooks';
import type { Party } from '../../../../game/damage/party.ts';
import { useSession } from '../../../link/context.ts';
import { beginTurn } from '../../../parts/turns/actions.ts';
import { ownTurnOf } from '../drafts/shots.ts';

/** Whoever is aiming has begun their turn, and needs no more reminders of it. */
export function useTurnBegun(attacker: Party): void {
  const session = useSession();
  useEffect(() => {
    const turn = ownTurnOf(session, attacker);
    if (turn) beginTurn(session, turn);
  }, []);
}
