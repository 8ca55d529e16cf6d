import type { JSX } from 'preact';
import { Button, LinkButton } from '../../../kit/buttons/Button.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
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
