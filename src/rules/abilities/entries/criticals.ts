/** Specials that change critical and motive rolls. Each export is an entry of the ability table, named by its code. */

import { PAGES } from '../../pages.ts';
import type { Ability } from '../ability.ts';

const pages = PAGES.damage;

export const ARM: Ability = {
  name: 'Armored components',
  pages,
  text: 'Cancels the first critical roll of the game against it.',
  uses: { count: 1, per: 'game' },
  hooks: { criticals: { cancelledRolls: 1 } },
};

export const ARS: Ability = {
  name: 'Armored motive system',
  pages,
  text: 'Takes 1 off its motive damage rolls.',
  offered: { motive: true },
  hooks: { motiveModifier: -1 },
};

export const BAR: Ability = {
  name: 'Weak armor',
  pages,
  text: 'Every attack that damages it earns a critical roll.',
  offered: { shotAt: true, struck: true, critical: true },
  hooks: { criticals: { extraRolls: 1 } },
};

export const CASE: Ability = {
  name: 'Ammunition storage',
  pages,
  text: 'An Ammo Hit deals 1 damage instead of destroying it.',
  offered: { critical: true },
  hooks: {
    criticals: {
      ammoHit: {
        extraDamage: 1,
        rollsAgain: true,
        text: 'CASE: 1 more damage, and another roll if that hits structure.',
      },
    },
  },
};

export const CASEII: Ability = {
  name: 'Improved ammunition storage',
  pages,
  text: 'Ignores Ammo Hits.',
  offered: { critical: true },
  hooks: { supersedes: ['CASE'], criticals: { ammoHit: { text: 'CASEII contains it: nothing happens.' } } },
};

export const CR: Ability = {
  name: 'Critical-resistant',
  pages,
  text: 'Takes 2 off each critical roll against it, or 1 when the attacker has REL; 1 or less is no hit.',
  offered: { critical: true },
  hooks: { criticals: { rollModifier: (_, attacker) => (attacker.has('cutsReflective') ? -1 : -2) } },
};

export const BHJ: Ability = {
  name: 'HarJel',
  pages: '77, 83',
  text: 'Its hull seals itself, so a hit under water earns no critical roll for a breach.',
  hooks: { traits: ['watertight'] },
};

function mendingHarJel(name: string, points: number): Ability {
  return {
    name,
    pages: '83',
    text: `It never rolls for a hull breach, and gets back ${points} armor in each End Phase that it begins with some left.`,
    hooks: { traits: ['watertight'], regainsArmor: points },
  };
}

export const BHJ2: Ability = mendingHarJel('HarJel II', 1);
export const BHJ3: Ability = mendingHarJel('HarJel III', 2);
