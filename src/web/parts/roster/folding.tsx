/** A host without a seat is sent every side's reserves. Their screen lies on the table, so it shows them only when asked. */
import type { JSX } from 'preact';
import type { PlayerView } from '../../../game/roster/view.ts';
import { onTable } from '../../../game/units/unit.ts';
import { Toggle } from '../../kit/forms/picks.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import type { Session } from '../../link/session.ts';

export function isFolded({ who, seating }: Session): boolean {
  return who.host && who.playerIds.length === 0 && !seating.you?.showAll;
}

/** A player as this screen may show them. */
export function asShown(session: Session, player: PlayerView): PlayerView {
  return isFolded(session) ? { ...player, force: onTable(player.force) } : player;
}

export function ShowAll(): JSX.Element | null {
  const session = useSession();
  if (!session.who.host) return null;
  return (
    <section class="panel">
      <Toggle
        label="Show all"
        hint="As the host, see every side's secrets and reserves."
        on={session.seating.you?.showAll ?? false}
        onChange={async (showAll) => orToast(await session.call('setDevice', { showAll }))}
      />
    </section>
  );
}
