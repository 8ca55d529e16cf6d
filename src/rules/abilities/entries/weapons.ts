/** Weapons and fire control. Each export is an entry of the ability table, named by its code. */

import { PAGES } from '../../pages.ts';
import type { Ability } from '../ability.ts';

const pages = PAGES.attacks;
const BY_BRA = 'A target with BRA halves the damage of a unit that has it.';
const BY_AMS = 'AMS and BRA work against a unit that has it.';

export const AC: Ability = {
  name: 'Autocannon',
  pages,
  text: `The damage of its autocannons, by range. ${BY_BRA}`,
  hasDamageValues: true,
  hooks: { traits: ['ballistic'] },
};

export const AFC: Ability = {
  name: 'Advanced fire control',
  pages,
  text: 'This IndustrialMech or support vehicle shoots without the usual penalty.',
  offered: { shooting: true },
  hooks: { traits: ['advancedFireControl'] },
};

export const AM: Ability = {
  name: "Anti-'Mech",
  pages,
  text: 'This infantry may attack in base contact, for its Short damage and an extra critical roll.',
  hooks: { traits: ['antiMech'] },
};

export const BFC: Ability = {
  name: 'Basic fire control',
  pages,
  text: 'This support vehicle shoots at +1 instead of +2.',
  offered: { shooting: true },
  hooks: { traits: ['basicFireControl'] },
};

export const ENE: Ability = {
  name: 'Energy weapons',
  pages: PAGES.damage,
  text: 'Ignores Ammo Hits. A target with RFA halves its damage.',
  offered: { shooting: true, critical: true },
  hooks: {
    traits: ['energyOnly'],
    supersedes: ['CASE', 'CASEII'],
    criticals: { ammoHit: { text: 'With ENE it has no ammunition: nothing happens.' } },
  },
};

export const FLK: Ability = {
  name: 'Flak',
  pages,
  text: 'A miss by 1 or 2 against an airborne target still deals this damage.',
  hasDamageValues: true,
  hooks: { traits: ['flak', 'ballistic'] },
};

export const HT: Ability = {
  name: 'Heat weapons',
  pages,
  text: 'A hit adds this much heat, by range, or as much damage to a unit that tracks none. It may be fired where the card deals no damage, and lights fires 2 more easily.',
  hasDamageValues: true,
  hooks: { traits: ['heatWeapon'] },
};

export const IATM: Ability = {
  name: 'Improved ATM',
  pages,
  text: `The damage of these missiles, by range. They may fire indirectly, at their Long value. ${BY_BRA}`,
  hasDamageValues: true,
  hooks: { traits: ['ballistic', 'longRangeIndirect'] },
};

export const IF: Ability = {
  name: 'Indirect fire',
  pages,
  text: 'May deal this damage to a target that a spotter sees, at +1; at +2 if the spotter also attacked.',
  hasDamageValues: true,
  hooks: { traits: ['indirectWeapon', 'missiles', 'ballistic'] },
};

export const LRM: Ability = {
  name: 'Long-range missiles',
  pages,
  text: `The damage of these missiles, by range. ${BY_AMS}`,
  hasDamageValues: true,
  hooks: { traits: ['missiles', 'ballistic'] },
};

export const MEL: Ability = {
  name: 'Melee weapon',
  pages,
  text: 'Strikes at up to 2" for Size + 1, in place of a standard physical attack.',
  hooks: { traits: ['meleeWeapon'] },
};

export const OVL: Ability = {
  name: 'Long-range overheat',
  pages: PAGES.heat,
  text: 'Overheat adds damage at Long range too.',
  offered: { shooting: true },
  hooks: { traits: ['longRangeOverheat'] },
};

export const REAR: Ability = {
  name: 'Rear weapons',
  pages,
  text: 'May deal this damage into the rear half, at +1. Forward fire in the same round loses as much.',
  hasDamageValues: true,
  hooks: { traits: ['rearWeapon'] },
};

export const SRM: Ability = {
  name: 'Short-range missiles',
  pages,
  text: `The damage of these missiles, by range. ${BY_AMS}`,
  hasDamageValues: true,
  hooks: { traits: ['missiles', 'ballistic'] },
};

/** The parser reads what is in a turret, so it needs no hooks. Arcs are judged at the table. */
export const TUR: Ability = {
  name: 'Turret',
  pages: PAGES.movement,
  text: 'The weapons in the parentheses fire all round.',
};

export const REL: Ability = {
  name: 'Re-engineered lasers',
  pages: '88',
  text: "RFA does not lower its damage, and a target's CR takes only 1 off the critical rolls that it causes.",
  offered: { shooting: true },
  hooks: { traits: ['cutsReflective'] },
};

export const SRCH: Ability = {
  name: 'Searchlight',
  pages: '62, 90',
  text: 'Darkness adds nothing to its attacks. Every BattleMech has one. While it is lit, so is everything within 2" of it.',
  offered: { shooting: true },
  hooks: { traits: ['searchlight'] },
};

export const TOR: Ability = {
  name: 'Torpedoes',
  pages: '41, 79',
  text: 'Damage by range between units in or on the water. It is added in full to a hit on a submerged unit, or fired alone.',
  hasDamageValues: true,
  hooks: { traits: ['torpedoes'] },
};
