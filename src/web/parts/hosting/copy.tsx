/** The host's agreement to a copy of a server's game, and the upkeep that follows from it. */

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { Problem } from '../../kit/forms/fields.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { loadEverything } from '../../kit/layout/lazy.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { copyState, keepCopy, stopCopying } from '../../link/device/keepCopy.ts';
import { myGame, rememberGame } from '../../link/myGames.ts';
import { askOnceToPersist } from '../../platform/persistence.ts';
import { hasWorker } from '../../platform/worker.ts';

/** With no service worker, a screen that has not been fetched is lost along with the server. */
const hasScreens = signal(hasWorker);

async function fetchScreens(): Promise<void> {
  hasScreens.value ||= await loadEverything();
}

export function CopyKeeper(): null {
  const session = useSession();
  const live = session.status === 'live';
  useEffect(() => keepCopy(session), [session]);
  useEffect(() => void (live && fetchScreens()), [live]);
  return null;
}

function CopyStatus(): JSX.Element {
  const { view } = useSession();
  const state = copyState.value;
  if (state instanceof Refusal) return <Problem text={`The copy is not up to date. ${state.message}`} />;
  return (
    <p class="hint">
      {state >= view.seq && hasScreens.value ? 'The copy is up to date.' : 'Copying…'} It is kept up while the
      game is open here.
    </p>
  );
}

export function CopySwitch(): JSX.Element {
  const { code } = useSession();
  const agreed = myGame(code)?.copy === true;
  const agree = (): void => {
    rememberGame(code, { copy: true });
    askOnceToPersist();
  };
  return (
    <section class="panel stack tight" aria-label="If the server is lost">
      <Toggle
        label="Keep a copy on this device"
        hint="To carry on here if the server is lost. It holds every side's secrets."
        on={agreed}
        onChange={async (on) => (on ? agree() : orToast(await stopCopying(code)))}
      />
      {agreed && <CopyStatus />}
    </section>
  );
}
