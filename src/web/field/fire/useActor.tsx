import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerView } from '../../../game/view.ts';
import { Choice } from '../../kit/fields.tsx';
import { useSession } from '../../session/context.ts';
import { actorsOf } from '../../units/actors.ts';

/** A player, at first this device's own, and the field that changes who it is. */
export function useActor(firstId?: string): [PlayerView | undefined, JSX.Element | false] {
  const players = actorsOf(useSession()).map(({ player }) => player);
  const [playerId, choose] = useState(firstId);
  const player = players.find(({ id }) => id === playerId) ?? players[0];
  const field = players.length > 1 && (
    <Choice
      label="Whose"
      options={players.map(({ id, name }) => ({ value: id, label: <bdi>{name}</bdi> }))}
      value={player?.id ?? null}
      onChange={choose}
    />
  );
  return [player, field];
}
