import type { JSX } from 'preact';
import { Banner } from '../kit/Banner.tsx';
import { Button, LinkButton } from '../kit/Button.tsx';
import { useSession } from '../session/context.ts';
import { draftPath, draftsOf, isUnfinished } from './draft.ts';
import { discardDraft, titleOf } from './shots.ts';

/** The attacks that this device has begun and the game does not have. */
export function Unfinished(): JSX.Element {
  const session = useSession();
  const open = draftsOf(session).filter(isUnfinished);
  return (
    <>
      {open.map((draft) => {
        const title = titleOf(session.view, draft);
        return (
          <Banner key={draft.id} bad={draft.returned} text={`Unfinished: ${title}`}>
            <LinkButton href={draftPath(session, draft)} label={`Continue: ${title}`}>
              Continue
            </LinkButton>
            <Button
              kind="quiet"
              icon="close"
              label={`Discard: ${title}`}
              onClick={() => discardDraft(session, draft)}
            />
          </Banner>
        );
      })}
    </>
  );
}
