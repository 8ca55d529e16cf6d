import type { JSX } from 'preact';
import { list } from '../../../../common/words.ts';
import { describeOwed } from '../../../../game/damage/owed.ts';
import { Button, LinkButton } from '../../../kit/buttons/Button.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import { ownerOf } from '../parties.ts';
import { type Draft, draftPath, draftsOf, dropDraft, isUnfinished, lapsedDrafts } from './draft.ts';
import { hitsToFinish } from './owed.ts';
import { useDraftOutcomes } from './sending.ts';
import { discardDraft, titleOf } from './shots.ts';

function Continue({ title, path }: { title: string; path: string }): JSX.Element {
  return (
    <LinkButton href={path} label={`Continue: ${title}`}>
      Continue
    </LinkButton>
  );
}

function Discard({ title, onClick }: { title: string; onClick: () => void }): JSX.Element {
  return <Button kind="quiet" icon="close" label={`Discard: ${title}`} onClick={onClick} />;
}

function Lapsed({ draft }: { draft: Draft }): JSX.Element {
  const session = useSession();
  const title = titleOf(session.view, draft);
  const rolled =
    draft.rolls.length > 0 ? `, rolled ${list(draft.rolls.map(({ total }) => String(total)))}` : '';
  return (
    <Banner
      bad
      text={`Round ${draft.round} ended without ${title}${rolled}. If it counts, use Take damage on the card.`}
    >
      <Discard title={title} onClick={() => dropDraft(session, draft.id)} />
    </Banner>
  );
}

/** The attacks that this device has begun and the game does not have, and its players' hits that still owe rolls. */
export function Unfinished(): JSX.Element {
  const session = useSession();
  const { view } = session;
  useDraftOutcomes(session);
  const mine = myPlayerIds(session);
  const owed = hitsToFinish(session).filter(
    ({ playerId, unitId }) =>
      mine.includes(playerId) || mine.includes(ownerOf(view, { unitId })?.player.id ?? ''),
  );
  return (
    <>
      {draftsOf(session)
        .filter(isUnfinished)
        .map((draft) => {
          const title = titleOf(view, draft);
          return (
            <Banner key={draft.id} bad={draft.returned} text={`Unfinished: ${title}`}>
              <Continue title={title} path={draftPath(session, draft)} />
              <Discard title={title} onClick={() => discardDraft(session, draft)} />
            </Banner>
          );
        })}
      {owed.map((hit) => (
        <Banner key={hit.path} bad text={`Unfinished: ${hit.title} needs ${describeOwed(hit)}`}>
          <Continue title={hit.title} path={hit.path} />
        </Banner>
      ))}
      {lapsedDrafts(session).map((draft) => (
        <Lapsed key={draft.id} draft={draft} />
      ))}
    </>
  );
}
