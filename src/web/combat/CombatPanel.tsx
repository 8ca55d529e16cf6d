import type { JSX } from 'preact';
import { allPlayers } from '../../game/lookup.ts';
import { useSession } from '../session/context.ts';
import { Attackers } from './Attackers.tsx';
import { useSettling } from './sending.ts';
import { Unfinished } from './Unfinished.tsx';
import './combat.css';

/** For the Turn screen in Combat: who of these players' units has still to attack. */
export function CombatPanel({ playerIds }: { playerIds: readonly string[] }): JSX.Element {
  const session = useSession();
  const { view } = session;
  useSettling(session);
  const players = allPlayers(view).filter(({ id }) => playerIds.includes(id));
  return (
    <>
      <Unfinished />
      {players.map((player) => (
        <Attackers
          key={player.id}
          player={player}
          title={players.length > 1 ? `${player.name}'s attacks` : 'Attacks'}
        />
      ))}
    </>
  );
}
