import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasCards } from '../../../game/units/cardsOrPaper.ts';
import type { Session } from '../../link/session.ts';
import { ResultChoice } from './ResultChoice.tsx';

interface ProspectProps {
  /** A question is drawn outside the game's screens, and so has no session of its own. */
  session: Session;
  onName: (winnerIds: string[]) => void;
}

/** The result that ending the game would give, which the host may replace. */
export function Prospect({ session: { view, who }, onName }: ProspectProps): JSX.Element {
  const [picked, setPicked] = useState<string[]>();
  const pick = (winnerIds: string[]): void => {
    setPicked(winnerIds);
    onName(winnerIds);
  };
  const mayHaveReserve =
    hasCards(view) &&
    view.round > 0 &&
    view.sides.some(
      ({ id, players }) =>
        (who.host || who.sideIds.includes(id)) && players.every(({ lances }) => lances === 0),
    );
  return (
    <>
      {view.result && (
        <p>
          <b>{view.result.headline}, as it stands.</b> {view.result.text}
        </p>
      )}
      {view.scenario && (
        <p>
          {who.host ? 'Any' : "Your side's"} secret objectives that have scored are revealed, and counted.
        </p>
      )}
      {mayHaveReserve && (
        <p>{who.host ? 'A side' : 'Your side'} is not counted as gone if it has a reserve.</p>
      )}
      {who.host && <ResultChoice view={view} picked={picked} onChange={pick} />}
    </>
  );
}
