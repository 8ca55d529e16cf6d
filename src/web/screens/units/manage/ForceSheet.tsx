import type { JSX } from 'preact';
import { shorten } from '../../../../common/text.ts';
import type { Force } from '../../../../forces/force.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import type { PlayerView } from '../../../../game/roster/view.ts';
import { markedOf } from '../../../../game/units/status.ts';
import { unitsIn } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { fittedTo } from '../../../../rules/card/condition.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { useSession } from '../../../link/context.ts';
import { ExportItems } from '../../forces/ExportItems.tsx';
import { saveOnce } from '../../forces/savedForces.ts';
import { forceSummary } from '../../forces/wording.ts';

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
            <ExportItems force={force} />
          </>
        )}
      </div>
    </Sheet>
  );
}

/** A player's cards as a force, with pending damage counted as taken. */
export function forceOf(view: View, player: PlayerView): Force {
  return {
    name: shorten(`${player.name} in ${view.settings.name}`, LIMITS.nameLength),
    lances: player.force.map((lance) => ({
      name: lance.name,
      units: unitsIn(view, [lance]).map((unit) => {
        const { card, nickname, pilot } = unit;
        return { card, condition: fittedTo(unit.card, markedOf(unit)), nickname, pilot };
      }),
    })),
  };
}
