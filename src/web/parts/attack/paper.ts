/** What the fields for a paper unit say and assume. */

import type { SpecialCode } from '../../../rules/abilities/table.ts';
import type { PhysicalKind } from '../../../rules/attack/attack.ts';
import { familyOf, UNIT_TYPES, type UnitType } from '../../../rules/card/card.ts';
import { DEFAULT_RULES } from '../../../rules/switches.ts';
import { factsOf, type PaperUnit, type UnitFacts } from '../../../rules/unit/facts.ts';

/** The types that stand on the table, with names short enough for a key. */
export const TYPE_KEYS = {
  BM: "'Mech",
  CV: 'Vehicle',
  BA: 'Battle armor',
  CI: 'Infantry',
  IM: UNIT_TYPES.IM.label,
  SV: UNIT_TYPES.SV.label,
  PM: UNIT_TYPES.PM.label,
} satisfies Partial<Record<UnitType, string>>;

export const AIR_TYPE_KEYS = {
  AF: 'Fighter',
  CF: UNIT_TYPES.CF.label,
  SC: UNIT_TYPES.SC.label,
  DS: 'DropShip',
} satisfies Partial<Record<UnitType, string>>;

/** A paper unit with its blanks filled in. No switch bears on that. */
export function filledIn(unit: PaperUnit): UnitFacts {
  return factsOf(unit, DEFAULT_RULES);
}

/** What is out of the ordinary about a unit, for the outside of a fold. */
export function unusualFacts(unit: PaperUnit): string {
  const { type, heat, fireControlHits, stunned, airborne, specials } = filledIn(unit);
  return [
    type !== 'BM' && UNIT_TYPES[type].label,
    heat > 0 && `heat ${heat}`,
    fireControlHits > 0 && `Fire Control ×${fireControlHits}`,
    stunned && 'stunned',
    airborne && 'airborne',
    ...specials,
  ]
    .filter(Boolean)
    .join(', ');
}

const MELEE: SpecialCode = 'MEL';
const ANTI_MECH: SpecialCode = 'AM';

/** Choosing a physical attack says that the unit can make it, and so spares the taps that would say so. */
export function readyFor(kind: PhysicalKind, unit: PaperUnit): PaperUnit {
  const facts = filledIn(unit);
  const family = familyOf(facts.type);
  const specials = facts.specials.filter((code) => code !== MELEE && code !== ANTI_MECH);
  const mech = family === 'mech' ? facts.type : 'BM';
  switch (kind) {
    case 'standard':
      return { ...unit, specials, type: family === 'protoMech' ? facts.type : mech };
    case 'melee':
      return { ...unit, specials: [...specials, MELEE], type: family === 'infantry' ? mech : facts.type };
    case 'charge':
      return { ...unit, specials, type: family === 'vehicle' ? facts.type : mech, moved: 'ground' };
    case 'dfa':
      return { ...unit, specials, type: mech, moved: 'jump' };
    case 'antiMech':
      return { ...unit, specials: [...specials, ANTI_MECH], type: family === 'infantry' ? facts.type : 'BA' };
  }
}
