import type { JSX } from 'preact';
import { list } from '../../../common/words.ts';
import { findPlayer } from '../../../game/engine/lookup.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { removeFromDevice } from '../../link/device/games.ts';
import { CopySwitch } from '../../parts/hosting/entry.tsx';
import { HostLink } from '../../parts/invite/HostLink.tsx';
import { navigate } from '../../platform/router.ts';

function ServerTools(): JSX.Element {
  const session = useSession();
  const { view, seating } = session;
  const signOut = async (deviceId: string, names: string): Promise<void> => {
    const detail = 'That device becomes a watcher. The player stays in the game.';
    if (await confirm({ title: `Sign out ${names}?`, detail, action: 'Sign out' }))
      orToast(await session.call('signOut', deviceId));
  };
  const freeAllSeats = async (): Promise<void> => {
    const detail = 'Everyone picks their name again. Use this when phones have forgotten their seats.';
    if (await confirm({ title: 'Free all seats?', detail, action: 'Free them' }))
      orToast(await session.call('freeAllSeats'));
  };
  return (
    <>
      <section class="panel stack">
        <h2>Devices</h2>
        <ul class="stack tight">
          {seating.devices.map(({ id, label, host, playerIds }) => {
            const names =
              list(playerIds.flatMap((playerId) => findPlayer(view, playerId)?.player.name ?? [])) ||
              'No seat';
            return (
              <li key={id} class="row">
                <TwoLines title={names} hint={host ? `${label} · this device, the host` : label} />
                {!host && (
                  <Button label={`Sign out ${names}`} onClick={() => signOut(id, names)}>
                    Sign out
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
        <Button onClick={freeAllSeats}>Free all seats</Button>
      </section>
      <CopySwitch />
      <HostLink open />
    </>
  );
}

export function HostTools(): JSX.Element {
  const session = useSession();
  const deleteGame = async (): Promise<void> => {
    const from = session.onDevice ? 'this device' : 'the server for everyone';
    const detail = `It is removed from ${from}. This cannot be undone, so export it first if you may want it.`;
    const title = `Delete ${session.view.settings.name}?`;
    const sure = await confirm({ title, detail, action: 'Delete for good' });
    if (!sure || !orToast(await session.call('deleteGame'))) return;
    navigate('/', { replace: true });
    orToast(await removeFromDevice(session.code));
  };
  return (
    <>
      {!session.onDevice && <ServerTools />}
      <Button kind="danger" onClick={deleteGame}>
        Delete this game
      </Button>
    </>
  );
}
