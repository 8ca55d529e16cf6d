import type { JSX } from 'preact';
import type { Roll } from '../../game/damage/rolls.ts';
import { LIMITS } from '../../game/engine/limits.ts';
import { Button } from '../kit/Button.tsx';
import { Steps } from './Steps.tsx';
import type { Story } from './story.ts';

interface RollsSoFarProps {
  story: Story<unknown>;
  takenBack: readonly Roll[] | undefined;
  onTakeBack: (change: { rolls: Roll[]; takenBack: Roll[] }) => void;
}

/** The rolls that are in, and the way to take the last one back. */
export function RollsSoFar({
  story: { steps, used },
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
            onTakeBack({ rolls: used.slice(0, -1), takenBack: [...takenBack, last].slice(-LIMITS.rolls) })
          }
        >
          Take back the {last.total}
        </Button>
      )}
    </>
  );
}
