import type { JSX } from 'preact';
import { Button, LinkButton } from '../kit/buttons/Button.tsx';
import { Notice } from '../kit/layout/Page.tsx';
import { confirm } from '../kit/overlays/confirm.tsx';
import { orToast } from '../kit/overlays/toast.tsx';
import { removeFromDevice, saveGameFile } from '../link/device/games.ts';
import { myGame } from '../link/myGames.ts';
import type { Session } from '../link/session.ts';
import { navigate } from '../platform/router.ts';

/** What is left to do with a game that cannot be opened: save what is sound, and delete it. */
export function DamagedGame({ session }: { session: Session }): JSX.Element {
  const { code, onDevice, anonymous } = session;
  // A damaged game sends no seating, so the host is known by the link that this device has held.
  const isHost = !anonymous && (onDevice || Boolean(myGame(code)?.hostKey));
  const save = async (): Promise<void> => saveGameFile(code, await session.call('exportGame'));
  const remove = async (): Promise<void> => {
    const detail = 'This cannot be undone, so export it first if you may want it.';
    const sure = await confirm({ title: 'Delete this game?', detail, action: 'Delete for good' });
    if (!sure || !orToast(await session.call('deleteGame'))) return;
    navigate('/', { replace: true });
    orToast(await removeFromDevice(code));
  };
  return (
    <Notice title="This game is damaged">
      <p>{session.trouble}</p>
      {isHost && (
        <>
          <Button kind="primary" onClick={save}>
            Export what is sound
          </Button>
          <Button kind="danger" onClick={remove}>
            Delete this game
          </Button>
        </>
      )}
      <LinkButton href="/">Home</LinkButton>
    </Notice>
  );
}
