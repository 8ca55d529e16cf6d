import type { JSX } from 'preact';
import { allPlayers, placeOf } from '../../../game/engine/lookup.ts';
import type { PlayerView } from '../../../game/roster/view.ts';
import { onCards } from '../../../game/units/cardsOrPaper.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { Fold } from '../../kit/forms/picks.tsx';
import { useSession } from '../../link/context.ts';
import { Attackers } from './Attackers.tsx';
import { HitsTaken } from './notices/HitsTaken.tsx';
import './combat.css';

/** A paper player may have no phone, or no wish to type, so whoever they shoot at can enter the attack. */
function PaperShooters({ players }: { players: readonly PlayerView[] }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const mine = players.filter((player) => onCards(player) > 0).map(({ id }) => placeOf(view, id));
  const shooters = view.turns
    .map(({ playerId }) => placeOf(view, playerId))
    .filter(({ side, player }) => player.onPaper > 0 && mine.some((place) => place.side !== side));
  return (
    <>
      {shooters.map(({ player }) => (
        <LinkButton key={player.id} icon="edit" href={session.path(`attack/paper/${player.id}`)}>
          <span>
            Enter a shot from <bdi>{player.name}</bdi>'s paper unit
          </span>
        </LinkButton>
      ))}
    </>
  );
}

/** For the Turn screen in Combat. While these players are up their attackers come first, and otherwise their wounds. */
export function CombatPanel({ playerIds }: { playerIds: readonly string[] }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const players = allPlayers(view).filter(({ id }) => playerIds.includes(id));
  const up = view.turns.some(({ playerId }) => playerIds.includes(playerId));
  const attackers = players.map((player) => (
    <Attackers
      key={player.id}
      player={player}
      title={players.length > 1 ? `${player.name}'s attacks` : 'Attacks'}
    />
  ));
  return (
    <>
      {!up && <PaperShooters players={players} />}
      {!up && <HitsTaken folded={false} />}
      {up ? attackers : players.length > 0 && <Fold title="Attack out of turn">{attackers}</Fold>}
      {up && <HitsTaken folded />}
    </>
  );
}
