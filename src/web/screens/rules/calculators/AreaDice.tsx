import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../../common/words.ts';
import type { Roll } from '../../../../game/damage/rolls.ts';
import { resolveArea } from '../../../../rules/area/resolve.ts';
import type { AreaWeapon } from '../../../../rules/area/weapon.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import type { Working } from '../../../../rules/working.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../../kit/buttons/useHeld.ts';
import { ScatterFigure } from '../../../parts/attack/ScatterFigure.tsx';
import { RollPrompt } from '../../../parts/dice/RollPrompt.tsx';
import { progressOf } from '../../../parts/dice/rollSteps.ts';
import { Steps } from '../../../parts/dice/Steps.tsx';

interface AreaDiceProps {
  weapon: AreaWeapon;
  number: Working | null;
  /** Whom a strip or a single shot is rolled against. */
  target?: PaperUnit;
  rules: RuleSwitches;
}

function Rolling({ weapon, number, target = {}, rules }: AreaDiceProps): JSX.Element {
  const [rolls, setRolls] = useState<Roll[]>([]);
  const held = useHeld(String(rolls.length), ROLL_HOLD_MS);
  const targets = weapon.pattern === 'blast' ? [] : [{ label: 'the target', target, ring: 0 }];
  const { progress, steps } = progressOf(
    (dice) => resolveArea({ weapon, number, targets }, rules, dice),
    rolls,
    ({ text }) => capitalised(text),
  );
  const due = progress.allowed && !progress.done && progress.roll;
  const scatter = progress.allowed && progress.done && progress.outcome.landing?.scatter;
  return (
    <>
      <div role="status">
        <Steps steps={steps} />
      </div>
      {scatter && <ScatterFigure scatter={scatter} />}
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

/** The dice of an area attack, as far as its scatter. They are dropped when the attack changes. */
export function AreaDice(props: AreaDiceProps): JSX.Element {
  return <Rolling key={JSON.stringify([props.weapon, props.number, props.target])} {...props} />;
}
