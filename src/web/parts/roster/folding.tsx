import type { JSX } from 'preact';
import type { PlayerView } from '../../../game/roster/view.ts';
import { onTable } from '../../../game/units/unit.ts';
import { Toggle } from '../../kit/forms/picks.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import type { Session } from '../../link/session.ts';

/** A player as this screen may show them. */
export function asShown(session: Session, player: PlayerView): PlayerView {
  return session.folded ? { ...player, force: onTable(player.force) } : player;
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
