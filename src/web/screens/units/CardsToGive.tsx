import type { JSX } from 'preact';
import type { PlayerView } from '../../../game/roster/view.ts';
import { moversOf } from '../../../game/units/movers.ts';
import { Toggle } from '../../kit/forms/picks.tsx';
import { toggled } from '../../kit/lists.ts';
import { useSession } from '../../link/context.ts';
import { moverLabel, unitName } from '../../parts/units/wording.ts';

interface CardsToGiveProps {
  player: PlayerView;
  pickedIds: readonly string[];
  onChange: (pickedIds: string[]) => void;
}

/** Any of a player's lances on cards, or of their units when the game moves by unit. */
export function CardsToGive({ player, pickedIds, onChange }: CardsToGiveProps): JSX.Element {
  const { view } = useSession();
  return (
    <div class="stack">
      {moversOf(view, player).map((mover) => {
        const { id, lance, units } = mover;
        const holds = id === lance.id ? units.map(unitName).join(', ') : lance.name;
        return (
          <Toggle
            key={id}
            label={moverLabel(mover)}
            hint={view.phase === 'movement' && mover.canMove && !mover.toMove ? `Moved · ${holds}` : holds}
            on={pickedIds.includes(id)}
            onChange={(on) => onChange(toggled(pickedIds, id, on))}
          />
        );
      })}
    </div>
  );
}
