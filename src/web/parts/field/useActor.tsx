import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerView } from '../../../game/roster/view.ts';
import { Choice } from '../../kit/forms/fields.tsx';
import { Fold } from '../../kit/forms/picks.tsx';
import { useSession } from '../../link/context.ts';
import { actorsOf } from '../units/roster.ts';

/** Beyond this many, the other players are folded away. */
const FEW_PLAYERS = 4;

/** A player, at first this device's own, and the field that changes who it is. */
export function useActor(firstId?: string): [PlayerView | undefined, JSX.Element | false] {
  const players = actorsOf(useSession()).map(({ player }) => player);
  const [playerId, choose] = useState(firstId);
  const player = players.find(({ id }) => id === playerId) ?? players[0];
  const choice = (
    <Choice
      label="Whose"
      options={players.map(({ id, name }) => ({ value: id, label: <bdi>{name}</bdi> }))}
      value={player?.id ?? null}
      onChange={choose}
    />
  );
  const field =
    players.length > FEW_PLAYERS ? (
      <Fold title="Whose:" note={player?.name}>
        {choice}
      </Fold>
    ) : (
      players.length > 1 && choice
    );
  return [player, field];
}
