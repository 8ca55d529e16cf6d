import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { PlayerView } from '../../../game/roster/view.ts';
import { isPartlyMoved } from '../../../game/turns/queries.ts';
import { onCards } from '../../../game/units/cardsOrPaper.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Stepper } from '../../kit/forms/fields.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';

/** A player's lance count, changed at once for everyone. */
export function LanceStepper({ player, sideId }: { player: PlayerView; sideId: string }): JSX.Element {
  const session = useSession();
  const { view, who, outbox } = session;
  const [asking, setAsking] = useState(false);
  const noun = view.settings.moveBy;
  const lances =
    outbox.pending('setLances').findLast(({ playerId }) => playerId === player.id)?.lances ?? player.lances;
  const set = (to: number, first?: 'moved' | 'unmoved'): void => {
    setAsking(false);
    void session.send({ type: 'setLances', playerId: player.id, lances: to, first });
  };
  return (
    <>
      <Stepper
        label={`${player.name}'s ${noun}s`}
        value={lances}
        min={onCards(player)}
        max={LIMITS.lancesPerPlayer}
        disabled={!maySend(who, 'setLances', { sideId, phase: view.phase })}
        onChange={(to) => (to < lances && isPartlyMoved(view.phase, player) ? setAsking(true) : set(to))}
      />
      {asking && lances > 0 && (
        <Sheet title={`Which ${noun} does ${player.name} lose?`} onClose={() => setAsking(false)}>
          <Button onClick={() => set(lances - 1, 'unmoved')}>One that has not moved</Button>
          <Button onClick={() => set(lances - 1, 'moved')}>One that has moved</Button>
        </Sheet>
      )}
    </>
  );
}
