import type { JSX } from 'preact';
import { Toggle } from '../../kit/forms/picks.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';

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
