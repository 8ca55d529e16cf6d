import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../../common/words.ts';
import type { Roll } from '../../../../game/damage/rolls.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../../kit/buttons/useHeld.ts';
import { RollPrompt } from '../../../parts/dice/RollPrompt.tsx';
import { progressOf, type Resolve } from '../../../parts/dice/rollSteps.ts';
import { Steps } from '../../../parts/dice/Steps.tsx';

interface DiceStepsProps<Outcome> {
  resolve: Resolve<Outcome>;
  /** What is drawn once the last roll is made. */
  figure?: (outcome: Outcome) => ComponentChildren;
}

/** Asks for a procedure's rolls in turn, and tells what each came to. A new `key` drops them. */
export function DiceSteps<Outcome>({ resolve, figure }: DiceStepsProps<Outcome>): JSX.Element {
  const [rolls, setRolls] = useState<Roll[]>([]);
  const held = useHeld(String(rolls.length), ROLL_HOLD_MS);
  const { progress, steps } = progressOf(resolve, rolls, ({ text }) => capitalised(text));
  const due = progress.allowed && !progress.done && progress.roll;
  return (
    <>
      <div role="status">
        <Steps steps={steps} />
      </div>
      {progress.allowed && progress.done && figure?.(progress.outcome)}
      {due && (
        <RollPrompt
          {...due}
          held={held}
          onRoll={(dice) => setRolls([...rolls, { purpose: due.purpose, ...dice }])}
        />
      )}
      {rolls.length > 0 && (
        <Button held={held} onClick={() => setRolls([])}>
          Roll again
        </Button>
      )}
    </>
  );
}
