import type { JSX } from 'preact';
import type { Roll } from '../../game/combat/rolls.ts';
import { Button } from '../kit/Button.tsx';
import { Steps } from './Steps.tsx';
import type { Story } from './story.ts';

interface RollsSoFarProps {
  story: Story<unknown>;
  /** Is given the rolls that stay. */
  onTakeBack: (rolls: Roll[]) => void;
}

/** The rolls that are in, and the way to take the last one back. */
export function RollsSoFar({ story: { steps, used }, onTakeBack }: RollsSoFarProps): JSX.Element {
  const last = used.at(-1);
  return (
    <>
      <Steps steps={steps} />
      {last && (
        <Button icon="undo" onClick={() => onTakeBack(used.slice(0, -1))}>
          Take back the {last.total}
        </Button>
      )}
    </>
  );
}
