import type { JSX } from 'preact';
import { gamePath } from '../../../protocol/code.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Notice } from '../../kit/layout/Page.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { forkGame, saveDeviceGame } from '../../link/device/games.ts';
import { callOffMove } from '../../link/device/moving.ts';
import { askHost } from '../../link/device/worker.ts';
import type { Moved } from '../../link/myGames.ts';
import { HAS_SERVER } from '../../platform/build.ts';
import { navigate } from '../../platform/router.ts';

/** What is left of a game on this device once it has moved. */
export function MovedNotice({ code, moved, tv }: { code: string; moved: Moved; tv: boolean }): JSX.Element {
  const fork = async (): Promise<void> => {
    const detail = 'It starts from the moment of the move. Nothing played on the server comes into it.';
    if (!(await confirm({ title: 'Make a new game from it?', detail, action: 'Make a new game' }))) return;
    const forked = orToast(await forkGame(await askHost('readFile', code)));
    if (forked) navigate(gamePath(forked), { replace: true });
  };
  if (moved.unfinished) {
    return (
      <Notice title="The move has not finished">
        <p>
          Unless another tab is still sending this game, the move was cut short. The whole game is still here.
        </p>
        <Button kind="primary" onClick={() => callOffMove(code)}>
          Play on here
        </Button>
        <p class="hint">Invite can then move it again.</p>
      </Notice>
    );
  }
  return (
    <Notice title="This game has moved">
      <p>
        {moved.code
          ? `It is on the server now, as game ${moved.code}.`
          : 'Open the server\'s page, choose "Import a game" and pick the file.'}{' '}
        What is left here takes no more play.
      </p>
      {HAS_SERVER && moved.code && (
        <LinkButton kind="primary" href={gamePath(moved.code) + (tv ? '/tv' : '')}>
          Open it on the server
        </LinkButton>
      )}
      <Button icon="download" onClick={() => saveDeviceGame(code)}>
        Save as a file
      </Button>
      <Button onClick={fork}>Make a new game from it</Button>
      <LinkButton kind="quiet" href="/">
        Home
      </LinkButton>
    </Notice>
  );
}
