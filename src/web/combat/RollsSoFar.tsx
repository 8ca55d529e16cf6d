import type { JSX } from 'preact';
import { Button } from '../kit/Button.tsx';
import { useSession } from '../session/context.ts';
import { type Draft, keepDraft } from './draft.ts';
import { Steps } from './Steps.tsx';
import type { Story } from './story.ts';

/** The rolls that are in, and the way to take the last one back. */
export function RollsSoFar({ draft, story }: { draft: Draft; story: Story<unknown> }): JSX.Element {
  const session = useSession();
  const last = story.used.at(-1);
  const takeBack = (): void => keepDraft(session, { ...draft, rolls: story.used.slice(0, -1) });
  return (
    <>
      <Steps steps={story.steps} />
      {last && (
        <Button icon="undo" onClick={takeBack}>
          Take back the {last.total}
        </Button>
      )}
    </>
  );
}
