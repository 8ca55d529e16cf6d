import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Force } from '../../../../forces/force.ts';
import { STARTERS, type Starter } from '../../../../forces/starters.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import type { ForceTaker } from './ImportSheet.tsx';
import { Preview } from './Preview.tsx';

/** The starter lances, each taken as a force from a file would be. */
export function StarterSheet({ taker, onClose }: { taker: ForceTaker; onClose: () => void }): JSX.Element {
  const [shown, show] = useState<Starter | null>(null);
  const take = async (force: Force, chosen: Force): Promise<void> => {
    if (!(await taker.onForce(force, chosen))) return;
    if (taker.hasNext) show(null);
    else onClose();
  };
  return (
    <Sheet title={taker.owner ? `A starter lance for ${taker.owner}` : 'Starter lances'} onClose={onClose}>
      <p class="hint">
        Made-up units for any miniatures. Each lance is about 150 points, so any two make an even game.
      </p>
      <div class="menu">
        {STARTERS.map((starter) => (
          <MenuItem
            key={starter.force.name}
            icon="units"
            title={starter.force.name}
            hint={starter.about}
            to={() => show(starter)}
          />
        ))}
      </div>
      {shown && (
        <Sheet title={shown.force.name} onClose={() => show(null)}>
          <Preview
            force={shown.force}
            picking={taker.picking}
            action={taker.action}
            onAccept={(chosen) => take(shown.force, chosen)}
          />
        </Sheet>
      )}
    </Sheet>
  );
}
