import type { RuleSwitches } from '../../rules/switches.ts';
import { goesHullDown, hovers } from '../../rules/unit/facts.ts';
import { statusNow } from './status.ts';
import type { Unit } from './unit.ts';

/** This is asked before its move is known, so a VTOL or WiGE counts as in the air. */
export function canGoHullDown(unit: Unit, rules: RuleSwitches): boolean {
  const { type } = unit.card;
  const { motive } = statusNow(unit, rules);
  return goesHullDown({ type, motive, airborne: hovers(motive) });
}
