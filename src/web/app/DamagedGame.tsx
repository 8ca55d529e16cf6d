import type { JSX } from 'preact';
import { Button, LinkButton } from '../kit/buttons/Button.tsx';
import { Notice } from '../kit/layout/Page.tsx';
import { saveGameFile } from '../link/device/games.ts';
import { myGame } from '../link/myGames.ts';
import type { Session } from '../link/session.ts';
import { deleteGame } from '../parts/hosting/deleteGame.ts';

/** What is left to do with a game that cannot be opened: save what is sound, and delete it. */
export function DamagedGame({ session }: { session: Session }): JSX.Element {
  const { code, onDevice, anonymous } = session;
  // A damaged game sends no seating, so the host is known by the link that this device has held.
  const isHost = !anonymous && (onDevice || Boolean(myGame(code)?.hostKey));
  const save = async (): Promise<void> => saveGameFile(code, await session.call('exportGame'));
  const remove = (): Promise<void> => deleteGame(session, 'this game');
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
