import { familyOf } from '../../rules/card/card.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { hovers, isAerospace } from '../../rules/unit/facts.ts';
import { statusNow } from './status.ts';
import type { Unit } from './unit.ts';

/** A 'Mech or a vehicle that stays on the ground. */
export function canGoHullDown(unit: Unit, rules: RuleSwitches): boolean {
  const { type } = unit.card;
  const { motive } = statusNow(unit, rules);
  return ['mech', 'vehicle'].includes(familyOf(type)) && !hovers(motive) && !isAerospace({ type, motive });
}
