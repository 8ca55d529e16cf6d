import type { JSX } from 'preact';
import type { Session } from '../../link/session.ts';
import { ResultChoice } from './ResultChoice.tsx';

interface ProspectProps {
  /** A question is drawn outside the game's screens, and so has no session of its own. */
  session: Session;
  onName: (winnerIds: string[]) => void;
}

/** The result that ending the game would give, which the host may replace. */
export function Prospect({ session: { view, who }, onName }: ProspectProps): JSX.Element {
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
      {who.host && <ResultChoice view={view} onChange={onName} />}
    </>
  );
}
