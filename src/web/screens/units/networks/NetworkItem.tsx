/** The lines that tell of networks, and open their editor. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { list } from '../../../../common/words.ts';
import { fittedMembers, linkageOf, networksOf } from '../../../../game/networks/networks.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import type { UnitPlace } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { useSession } from '../../../link/context.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import { maySend } from '../../../link/rights.ts';
import { NetworkSheet } from './NetworkSheet.tsx';

function tagsOf({ units }: View, unitIds: readonly string[]): string {
  return list(unitIds.flatMap((id) => units[id]?.tag ?? []));
}

function NetworkItem({ side, title, hint }: { side: SideView; title: string; hint: string }): JSX.Element {
  const { view, who } = useSession();
  const [open, setOpen] = useState(false);
  if (view.phase === 'over' || !maySend(who, 'setNetworks', { sideId: side.id })) {
    return (
      <div class="panel row">
        <TwoLines title={title} hint={hint} />
      </div>
    );
  }
  return (
    <div class="panel menu">
      <MenuItem icon="players" title={title} hint={hint} to={() => setOpen(true)} />
      {open && <NetworkSheet side={side} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Under a card with network gear: whose range it may use now. */
export function CardNetwork({ place: { side, unit } }: { place: UnitPlace<SideView> }): JSX.Element | null {
  const { view } = useSession();
  const linkage = linkageOf(view, unit.id);
  if (!linkage) return null;
  const { network, friendIds } = linkage;
  const unlinked = network ? 'Cut off from the others' : 'In no network of cards';
  const hint = friendIds.length > 0 ? `Linked with ${tagsOf(view, friendIds)}` : unlinked;
  return <NetworkItem side={side} title="Network" hint={hint} />;
}

/** Before play: the networks that this device's sides begin with. */
export function OwnNetworks(): JSX.Element {
  const session = useSession();
  const { view } = session;
  const mine = myPlayerIds(session);
  const sides = view.sides.filter(
    (side) => side.players.some(({ id }) => mine.includes(id)) && fittedMembers(view, side).length > 1,
  );
  return (
    <>
      {sides.map((side) => {
        const networks = networksOf(view, side).map((links) =>
          tagsOf(
            view,
            links.map(({ id }) => id),
          ),
        );
        return (
          <NetworkItem
            key={side.id}
            side={side}
            title={`Networks of ${side.name}`}
            hint={networks.join('; ') || 'None'}
          />
        );
      })}
    </>
  );
}
