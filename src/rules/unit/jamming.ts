/** Jamming fields, and what they cut (pp. 77–82). */

import { abilitiesOf } from '../abilities/abilities.ts';
import type { Jammer } from '../abilities/ability.ts';
import type { SpecialCode } from '../abilities/table.ts';
import { familyOf } from '../card/card.ts';
import { isShutDown, type UnitFacts } from './facts.ts';
import { isMarked } from './markers.ts';

export interface JammingField {
  code: SpecialCode;
  jammer: Jammer;
  inches: number;
}

/** Infantry's STL has no switch and no drawback. */
export function hasStealthSwitch({ type, specials }: Pick<UnitFacts, 'type' | 'specials'>): boolean {
  return abilitiesOf(specials).has('stealth') && familyOf(type) !== 'infantry';
}

function jamsItself(unit: UnitFacts): boolean {
  return hasStealthSwitch(unit) && !unit.stealthOff;
}

/** The fields that a unit puts out now. One that is carried has none, which is for the caller to know. */
export function fieldsOf(unit: UnitFacts): JammingField[] {
  if (unit.destroyed || isShutDown(unit) || jamsItself(unit)) return [];
  return abilitiesOf(unit.specials).list.flatMap(({ code, hooks }) =>
    hooks.field ? { code, ...hooks.field } : [],
  );
}

/** The enemy field that the table says it stands in, and the one that its own STL or an ECM pod amounts to. */
export function jammingOn(unit: UnitFacts, jammedBy?: Jammer): Jammer[] {
  const own: Jammer[] = jamsItself(unit) || isMarked(unit, 'ecmPod') ? ['ECM'] : [];
  return jammedBy ? [jammedBy, ...own] : own;
}
