/** What a host with a copy is offered once the server has stopped answering. */

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { count } from '../../../common/words.ts';
import { gamePath } from '../../../protocol/code.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { Problem } from '../../kit/forms/fields.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { useSession } from '../../link/context.ts';
import { saveGameFile } from '../../link/device/games.ts';
import { carryOn, copyState } from '../../link/device/keepCopy.ts';
import { isStorageTrouble } from '../../link/device/refusals.ts';
import { askHost } from '../../link/device/worker.ts';
import { myGame, rememberGame } from '../../link/myGames.ts';
import { navigate } from '../../platform/router.ts';
import { hasWorker } from '../../platform/worker.ts';

interface CopyOfferProps {
  code: string;
  /** How many actions the game has as this device knows it, its unsent taps included. */
  played?: number;
}

/** The file comes first, since it alone outlasts this page. */
export function CopyOffer({ code, played = 0 }: CopyOfferProps): JSX.Element | null {
  const [newest, setNewest] = useState<{ seq: number; text: string } | Refusal>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => void askHost('copyReaches', code).then(setNewest), [code]);
  if (!newest) return null;
  if (newest instanceof Refusal) return <Problem text={newest.message} />;
  if (newest.seq === 0) return <Problem text="The server was lost before a copy could be made." />;

  const goOn = async (): Promise<void> => {
    const forked = await carryOn(code);
    if (forked instanceof Refusal) setProblem(forked.message);
    else navigate(gamePath(forked), { replace: true });
  };
  return (
    <>
      <p>
        This device's copy ends with: <b>{newest.text}</b>
      </p>
      {played > newest.seq && (
        <p>It lacks {count(played - newest.seq, 'later action')}, which you will have to enter again.</p>
      )}
      <Button
        kind="primary"
        icon="download"
        onClick={async () => saveGameFile(code, await askHost('readCopy', code))}
      >
        Save as a file
      </Button>
      <p class="hint">
        Do this first. Any Lancecall can import the file.
        {!hasWorker && ' If this page is reloaded or closed, it cannot open again without the server.'}
      </p>
      <Button onClick={goOn}>Carry on alone on this device</Button>
      <p class="hint">
        It becomes a new game, paused, which the other phones cannot see. It is never merged with the
        server's.
      </p>
      <Problem text={problem} />
    </>
  );
}

/** It stands in for the banner of the connection, and so counts the taps that are waiting. */
export function ServerLost(): JSX.Element {
  const { code, view, outbox } = useSession();
  const [open, setOpen] = useState(false);
  const unsent = outbox.commands.length;
  const text = `Server lost? This device has a copy.${hasWorker ? '' : ' Do not reload this page.'}`;
  return (
    <>
      <Banner
        bad
        text={
          <>
            {text}
            {unsent > 0 && <span class="hint tap-names">{count(unsent, 'action')} not sent yet</span>}
          </>
        }
      >
        <Button onClick={() => setOpen(true)}>Use the copy</Button>
      </Banner>
      {open && (
        <Sheet title="The server does not answer" onClose={() => setOpen(false)}>
          <CopyOffer code={code} played={view.seq + unsent} />
        </Sheet>
      )}
    </>
  );
}

export function CopyBanners(): JSX.Element {
  const { code } = useSession();
  const { carriedOnAs } = myGame(code) ?? {};
  const state = copyState.value;
  const dismiss = (): void => rememberGame(code, { carriedOnAs: undefined });
  return (
    <>
      {carriedOnAs && myGame(carriedOnAs) && (
        <Banner text="This game was carried on alone here, as a separate game.">
          <div class="row">
            <LinkButton href={gamePath(carriedOnAs)}>Open that</LinkButton>
            <Button kind="quiet" icon="close" label="Stay with the server's game" onClick={dismiss} />
          </div>
        </Banner>
      )}
      {isStorageTrouble(state) && <Banner bad text={`The copy here is not up to date. ${state.message}`} />}
    </>
  );
}
