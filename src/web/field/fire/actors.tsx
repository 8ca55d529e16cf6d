/** Whose units this device may speak for. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayActFor } from '../../../game/rights.ts';
import type { PlayerView } from '../../../game/view.ts';
import { Choice } from '../../kit/fields.tsx';
import { useSession } from '../../session/context.ts';
import { myPlayerIds } from '../../session/mine.ts';

/** A player, at first this device's own, and the field that changes who it is. */
export function useActor(firstId?: string): [PlayerView | undefined, JSX.Element | false] {
  const session = useSession();
  const players = session.view.sides.flatMap(({ id, players }) =>
    mayActFor(session.who, id) ? players : [],
  );
  const [playerId, choose] = useState(firstId ?? myPlayerIds(session)[0]);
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
