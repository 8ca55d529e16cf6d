import type { JSX } from 'preact';
import { list } from '../../common/words.ts';
import { findPlayer } from '../../game/engine/lookup.ts';
import { HostLink } from '../invite/HostLink.tsx';
import { Button } from '../kit/Button.tsx';
import { confirm } from '../kit/confirm.tsx';
import { TwoLines } from '../kit/TwoLines.tsx';
import { orToast } from '../kit/toast.tsx';
import { forgetGame } from '../platform/myGames.ts';
import { navigate } from '../platform/router.ts';
import { useSession } from '../session/context.ts';

export function HostTools(): JSX.Element {
  const session = useSession();
  const { view, seating } = session;
  const remove = async (route: string, title: string, detail: string, action: string): Promise<boolean> =>
    (await confirm({ title, detail, action })) && orToast(await session.call('DELETE', route)) !== undefined;
  const deleteGame = async (): Promise<void> => {
    const detail =
      'It is removed from the server for everyone. This cannot be undone, so export it first if you may want it.';
    if (!(await remove('', `Delete ${view.settings.name}?`, detail, 'Delete for good'))) return;
    navigate('/', { replace: true });
    forgetGame(session.code);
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
                  <Button
                    label={`Sign out ${names}`}
                    onClick={() =>
                      remove(
                        `/devices/${id}`,
                        `Sign out ${names}?`,
                        'That device becomes a watcher. The player stays in the game.',
                        'Sign out',
                      )
                    }
                  >
                    Sign out
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
        <Button
          onClick={() =>
            remove(
              '/seats',
              'Free all seats?',
              'Everyone picks their name again. Use this when phones have forgotten their seats.',
              'Free them',
            )
          }
        >
          Free all seats
        </Button>
      </section>
      <HostLink open />
      <Button kind="danger" onClick={deleteGame}>
        Delete this game
      </Button>
    </>
  );
}
