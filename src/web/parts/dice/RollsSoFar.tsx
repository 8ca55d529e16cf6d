import type { JSX } from 'preact';
import type { Roll } from '../../../game/damage/rolls.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { type RollProgress, withoutLastEntry } from './rollSteps.ts';
import { Steps } from './Steps.tsx';

interface RollsSoFarProps {
  rolled: RollProgress<unknown>;
  takenBack: readonly Roll[] | undefined;
  onTakeBack: (change: { rolls: Roll[]; takenBack: Roll[] }) => void;
}

/** The rolls that are in, and the way to take the last one back. */
export function RollsSoFar({
  rolled: { steps, used },
  takenBack = [],
  onTakeBack,
}: RollsSoFarProps): JSX.Element {
  const last = used.at(-1);
  return (
    <>
      <Steps steps={steps} />
      {last && (
        <Button
          icon="undo"
          onClick={() =>
            onTakeBack({
              rolls: withoutLastEntry(used),
              takenBack: [...takenBack, last].slice(-LIMITS.rolls),
            })
          }
        >
          Take back the {last.counted ? 'count' : last.total}
        </Button>
      )}
    </>
  );
}
