import type { JSX } from 'preact';
import type { PlayerView } from '../../../../game/roster/view.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { useSession } from '../../../link/context.ts';
import { ExportItems } from '../../forces/ExportItems.tsx';
import { saveOnce } from '../../forces/savedForces.ts';
import { forceSummary } from '../../forces/wording.ts';
import { forceOf } from './carriedOver.ts';

export function ForceSheet({ player, onClose }: { player: PlayerView; onClose: () => void }): JSX.Element {
  const session = useSession();
  const force = forceOf(session.view, player);
  const save = (): void => {
    if (saveOnce(force).kept) toast(`Saved in My forces as “${force.name}”.`);
    onClose();
  };
  return (
    <Sheet title={`${player.name}'s force`} onClose={onClose}>
      {force.lances.length > 0 && <p class="muted">{forceSummary(force)}</p>}
      <div class="menu">
        <MenuItem icon="plus" title="Bring a force" to={session.path(`units/bring/${player.id}`)} />
        {force.lances.length > 0 && (
          <>
            <MenuItem
              icon="phone"
              title="Save in My forces"
              hint="On this device, with its damage"
              to={save}
            />
            <MenuItem
              icon="log"
              title="Print cards"
              hint="With their tags"
              to={session.path(`units/print/${player.id}`)}
            />
            <ExportItems force={force} />
          </>
        )}
      </div>
    </Sheet>
  );
}
