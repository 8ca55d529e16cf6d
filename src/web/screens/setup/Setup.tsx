import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { Notice } from '../../kit/layout/Page.tsx';
import { linkTo } from '../../link/gameLink.ts';
import { myGame } from '../../link/myGames.ts';
import { parameter } from '../../platform/router.ts';
import { stored } from '../../platform/storage.ts';
import { blankDraft, type Draft, draftFrom } from './draft.ts';
import { SetupForm } from './SetupForm.tsx';

async function copyOf(code: string): Promise<Draft | Refusal> {
  const link = linkTo(code);
  const own = await link.call(myGame(code)?.token ?? null, 'readRematch');
  const signedOut = own instanceof Refusal && own.kind === 'unknownCaller';
  const rematch = signedOut ? await link.call(null, 'readRematch') : own;
  return rematch instanceof Refusal ? rematch : draftFrom(rematch);
}

/** The copy is kept apart from the form of New battle, so that neither leaves anything in the other. */
function PlayAgain({ code }: { code: string }): JSX.Element {
  const [copy, setCopy] = useState<Draft | Refusal>();
  useEffect(() => void copyOf(code).then(setCopy), [code]);
  if (!copy) return <Notice title="Copying the game…" />;
  if (copy instanceof Refusal) {
    return (
      <Notice title="That game cannot be copied">
        <p>{copy.message}</p>
        <LinkButton href="/">Home</LinkButton>
      </Notice>
    );
  }
  return <SetupForm title="Play again" fresh={copy} saved={stored<Draft | null>(`again.${code}`, null)} />;
}

/** Play again names the earlier game in `?from=`. */
export function Setup(): JSX.Element {
  const [blank] = useState(blankDraft);
  const code = parameter('from');
  if (code) return <PlayAgain code={code} />;
  return <SetupForm title="New battle" fresh={blank} saved={stored<Draft | null>('setup', null)} />;
}
