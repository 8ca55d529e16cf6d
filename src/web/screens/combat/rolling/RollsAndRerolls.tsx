import type { JSX } from 'preact';
import type { Roll } from '../../../../game/damage/rolls.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { RollsSoFar } from '../../../parts/dice/RollsSoFar.tsx';
import type { RollProgress } from '../../../parts/dice/rollSteps.ts';
import { Steps } from '../../../parts/dice/Steps.tsx';
import type { AttackDraft } from '../drafts/draft.ts';
import { rerollSteps, unrolledOf } from '../drafts/rerolls.ts';

type Dice = Pick<AttackDraft, 'rerolls' | 'takenBack'>;

interface RollsAndRerollsProps {
  draft: Dice;
  rolled: RollProgress<unknown>;
  onChange: (changed: Dice & { rolls: Roll[] }) => void;
}

/** An attack's rolls so far, and the way to take back the newest roll or reroll. */
export function RollsAndRerolls({ draft, rolled, onChange }: RollsAndRerollsProps): JSX.Element {
  const { rerolls = [], takenBack } = draft;
  const unrolled = unrolledOf(rerolls, rolled.used);
  return (
    <>
      {rerolls.length > 0 && <Steps steps={rerollSteps(rerolls)} />}
      {unrolled ? (
        <>
          <Steps steps={rolled.steps} />
          <Button
            icon="undo"
            onClick={() =>
              onChange({
                rolls: [...rolled.used, ...unrolled.was],
                rerolls: rerolls.filter((each) => each !== unrolled),
              })
            }
          >
            Take back the reroll
          </Button>
        </>
      ) : (
        <RollsSoFar rolled={rolled} takenBack={takenBack} onTakeBack={onChange} />
      )}
    </>
  );
}
