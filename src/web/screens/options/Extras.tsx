import type { JSX } from 'preact';
import { allPlayers } from '../../../game/engine/lookup.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { StepperField } from '../../kit/forms/fields.tsx';
import { Fold } from '../../kit/forms/picks.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';

/** Cards say by themselves whether they fly. */
function PaperFlyers(): JSX.Element | null {
  const session = useSession();
  const { view, who, outbox } = session;
  const players = view.sides
    .filter(({ id }) => maySend(who, 'setPaperFlying', { sideId: id }))
    .flatMap((side) => side.players.filter(({ onPaper }) => onPaper > 0));
  if (players.length === 0) return null;
  const unsent = outbox.pending('setPaperFlying');
  return (
    <Fold title="Aerospace on paper">
      <p class="hint">
        How many of each player's {view.settings.moveBy}s fly? They move after the ground units.
      </p>
      {players.map(({ id: playerId, name, onPaper, paperFlying = 0 }) => (
        <StepperField
          key={playerId}
          label={`Flying for ${name}`}
          value={
            unsent.findLast((sent) => sent.playerId === playerId)?.lances ?? Math.min(onPaper, paperFlying)
          }
          max={onPaper}
          onChange={(lances) => session.send({ type: 'setPaperFlying', playerId, lances })}
        />
      ))}
    </Fold>
  );
}

/** The layers that a table may add. A paper game needs none of them, so they share one row of the options. */
export function Extras(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const gunner = who.playerIds[0] ?? allPlayers(view)[0]?.id;
  return (
    <>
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
      <PaperFlyers />
    </>
  );
}
