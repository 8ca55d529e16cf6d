import type { JSX } from 'preact';
import { list } from '../../../common/words.ts';
import { findPlayer } from '../../../game/engine/lookup.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { deleteGame } from '../../parts/hosting/deleteGame.ts';
import { CopySwitch } from '../../parts/hosting/entry.tsx';
import { HostLink } from '../../parts/invite/HostLink.tsx';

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
  const from = session.onDevice ? 'this device' : 'the server for everyone';
  return (
    <>
      {!session.onDevice && <ServerTools />}
      <Button kind="danger" onClick={() => deleteGame(session, session.view.settings.name, from)}>
        Delete this game
      </Button>
    </>
  );
}
