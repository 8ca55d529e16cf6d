import type { JSX } from 'preact';
import { useSession } from '../session/context.ts';
import { momentOf, namesOf } from '../turn/wording.ts';

/** Tells a screen reader, on any screen of the game, when the phase changes or somebody else is up. */
export function Announcer(): JSX.Element {
  const { view, who } = useSession();
  const upIds = view.turns.map(({ playerId }) => playerId);
  const mine = upIds.some((id) => who.playerIds.includes(id));
  const up = upIds.length > 0 ? `${mine ? 'You are up' : `Up: ${namesOf(view, upIds)}`}.` : '';
  // Each is spoken only when it changes, so a new turn does not repeat the round.
  return (
    <div class="unseen announcer">
      <p aria-live="polite">{momentOf(view, ', ')}.</p>
      <p aria-live="polite">{up}</p>
    </div>
  );
}
