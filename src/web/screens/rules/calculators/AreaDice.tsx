import type { JSX } from 'preact';
import { resolveArea } from '../../../../rules/area/resolve.ts';
import type { AreaWeapon } from '../../../../rules/area/weapon.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import type { Working } from '../../../../rules/working.ts';
import { ScatterFigure } from '../../../parts/attack/ScatterFigure.tsx';
import { DiceSteps } from './DiceSteps.tsx';

interface AreaDiceProps {
  weapon: AreaWeapon;
  number: Working | null;
  /** Whom a strip or a single shot is rolled against. */
  target?: PaperUnit;
  rules: RuleSwitches;
}

/** The dice of an area attack, as far as its scatter. They are dropped when the attack changes. */
export function AreaDice({ weapon, number, target = {}, rules }: AreaDiceProps): JSX.Element {
  const targets = weapon.pattern === 'blast' ? [] : [{ label: 'the target', target, ring: 0 }];
  return (
    <DiceSteps
      key={JSON.stringify([weapon, number, target])}
      resolve={(dice) => resolveArea({ weapon, number, targets }, rules, dice)}
      figure={({ landing }) => landing?.scatter && <ScatterFigure scatter={landing.scatter} />}
    />
  );
}
