import type { JSX } from 'preact';
import { useSession } from '../../link/context.ts';
import { ResultChoice } from './ResultChoice.tsx';

/** The result that ending the game would give, which the host may replace. */
export function Prospect({ onName }: { onName: (winnerIds: string[]) => void }): JSX.Element {
  const { view, who } = useSession();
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
      {who.host && <ResultChoice onChange={onName} />}
    </>
  );
}
