import type { JSX } from 'preact';
import { allPlayers } from '../../../game/engine/lookup.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { useSession } from '../../link/context.ts';

/** The layers that a table may add. A paper game needs none of them, so they share one row of the options. */
export function Extras(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const gunner = who.playerIds[0] ?? allPlayers(view)[0]?.id;
  return (
    <nav class="panel menu" aria-label="Optional extras">
      <MenuItem
        icon="units"
        title="Bring unit cards"
        hint="The app keeps the records, and works out attacks"
        to={session.path('units/bring')}
      />
      <MenuItem
        icon="flag"
        title="Play a scenario"
        hint="A briefing, objectives that score, and a winner"
        to={session.path('field/scenario')}
      />
      <MenuItem
        icon="field"
        title="Lay out the field"
        hint="Terrain, buildings, fire and smoke"
        to={session.path('field')}
      />
      <MenuItem
        icon="blast"
        title="Battlefield Support"
        hint="Cards for air strikes, artillery and mines"
        to={session.path('support')}
      />
      {view.phase === 'combat' && gunner && (
        <MenuItem
          icon="blast"
          title="Fire artillery from paper"
          hint="For a gun that has no card here"
          to={session.path(`attack/gun/${gunner}`)}
        />
      )}
    </nav>
  );
}
