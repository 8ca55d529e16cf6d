import type { JSX } from 'preact';
import { descentsOwed } from '../../../game/aerospace/descents.ts';
import { useSession } from '../../link/context.ts';
import { draftsOf, isSettled, isUnfinished } from '../combat/drafts/draft.ts';

/** Says in the End Phase that the cards need nothing more, unless a hit or a Control Roll is still open. */
export function UpToDate(): JSX.Element | null {
  const session = useSession();
  const hitsOpen =
    Object.keys(session.view.owedHits).length + descentsOwed(session.view).length > 0 ||
    draftsOf(session).some((draft) => isUnfinished(draft) || (draft.sent && !isSettled(draft)));
  return hitsOpen ? null : <>The cards are up to date. </>;
}
