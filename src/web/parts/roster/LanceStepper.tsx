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
import { unsentLances } from './unsent.ts';

/** A player's lance count, changed at once for everyone. */
export function LanceStepper({ player, sideId }: { player: PlayerView; sideId: string }): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const [asking, setAsking] = useState(false);
  const noun = view.settings.moveBy;
  const unsent = unsentLances(session, player.id);
  const lances = Math.max(0, player.lances + unsent);
  const change = (by: number, first?: 'moved' | 'unmoved'): void => {
    setAsking(false);
    void session.send({ type: 'changeLances', playerId: player.id, by, first });
  };
  return (
    <>
      <Stepper
        label={`${player.name}'s ${noun}s`}
        value={lances}
        unsent={unsent !== 0}
        min={onCards(player)}
        max={LIMITS.lancesPerPlayer}
        disabled={!maySend(who, 'changeLances', { sideId, phase: view.phase })}
        onChange={(to) =>
          to < lances && isPartlyMoved(view, player) ? setAsking(true) : change(to - lances)
        }
      />
      {asking && lances > 0 && (
        <Sheet title={`Which ${noun} does ${player.name} lose?`} onClose={() => setAsking(false)}>
          <Button onClick={() => change(-1, 'unmoved')}>One that has not moved</Button>
          <Button onClick={() => change(-1, 'moved')}>One that has moved</Button>
        </Sheet>
      )}
    </>
  );
}
