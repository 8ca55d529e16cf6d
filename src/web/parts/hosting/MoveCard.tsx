import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { gamePath } from '../../../protocol/code.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Problem } from '../../kit/forms/fields.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { useSession } from '../../link/context.ts';
import { moveByFile, moveToServer } from '../../link/device/moving.ts';
import { HAS_SERVER } from '../../platform/build.ts';
import { navigate } from '../../platform/router.ts';
import { GetAServer } from '../invite/GetAServer.tsx';

/** Invite, in a game on this device. */
export function MoveCard(): JSX.Element {
  const session = useSession();
  const { code, outbox, view } = session;
  const [problem, setProblem] = useState<string>();
  const unsaved = outbox.commands.length > 0;

  const toServer = async (): Promise<void> => {
    const moved = await moveToServer(code);
    if (moved instanceof Refusal) return setProblem(`${moved.message} The game is still on this device.`);
    navigate(gamePath(moved), { replace: true });
    if (view.phase !== 'setup') navigate(`${gamePath(moved)}/options/invite`);
  };
  const byFile = async (): Promise<void> => {
    const detail =
      'The file holds the whole game. On the server, choose "Import a game". The game then takes no more play on this device.';
    if (await confirm({ title: 'Move this game by file?', detail, action: 'Save the file and move' }))
      setProblem((await moveByFile(code))?.message);
  };

  return (
    <section class="panel stack" aria-label="Invite">
      <h2>This game is on this device</h2>
      <p class="hint">
        Pass the device round, or open a second tab as the TV. Other phones can join once the game has moved
        to a server, with its whole log.
      </p>
      {HAS_SERVER ? (
        <Button icon="invite" held={unsaved} onClick={toServer}>
          Move to the server and invite
        </Button>
      ) : (
        <details>
          <summary>How to get a server</summary>
          <GetAServer />
        </details>
      )}
      <Problem text={problem} />
      <div class="choices">
        <Button icon="download" held={unsaved} onClick={byFile}>
          Move by file
        </Button>
        <LinkButton icon="tv" href={session.path('tv')} newTab>
          TV view
        </LinkButton>
      </div>
    </section>
  );
}
