/** Specials that bear on moving. Each export is an entry of the ability table, named by its code. */

import type { Engagement } from '../../attack/attack.ts';
import { PAGES } from '../../pages.ts';
import type { Ability } from '../ability.ts';

const pages = PAGES.movement;
const WADES = 'This ground vehicle may enter water.';

function dropsWithExtras({ kind, rules }: Engagement): boolean {
  return kind === 'dfa' && rules.deathFromAbove === 'extras';
}

export const AMP: Ability = {
  name: 'Amphibious',
  pages,
  text: WADES,
  hooks: { traits: ['amphibiousVehicle'] },
};

export const JMPS: Ability = {
  name: 'Strong jump jets',
  pages,
  text: 'Harder to hit by its number after a jump. Loses 1 whenever TMM is halved.',
  offered: { striking: 2, shotAt: 1, struck: 1 },
  hooks: {
    asAttacker: {
      blow: (damage, shot, { rating }) => (dropsWithExtras(shot) && rating >= 2 ? damage + 1 : damage),
    },
    asTarget: { jumpModifier: ({ rating }) => rating },
    wornRating: (rating, halvings) => Math.max(0, rating - halvings),
  },
};

export const JMPW: Ability = {
  name: 'Weak jump jets',
  pages,
  text: 'Easier to hit by its number after a jump.',
  offered: { striking: 2, shotAt: 1, struck: 1 },
  hooks: {
    asAttacker: {
      blow: (damage, shot, { rating }) => (dropsWithExtras(shot) && rating >= 2 ? damage - 1 : damage),
    },
    asTarget: { jumpModifier: ({ rating }) => -rating },
  },
};

export const SEAL: Ability = { name: 'Sealed', pages, text: WADES, hooks: { traits: ['amphibiousVehicle'] } };

export const TSM: Ability = {
  name: 'Triple-strength myomer',
  pages: PAGES.heat,
  text: 'At heat 1 it gains 2" of Move, and above that loses 2" less. While hot, its standard and melee attacks deal 1 more.',
  offered: { striking: true },
  hooks: {
    asAttacker: {
      blow: (damage, { attacker, kind }) =>
        attacker.heat > 0 && kind !== 'charge' && kind !== 'dfa' ? damage + 1 : damage,
    },
    heatMove: (level) => level.groundMoveWithTsm,
  },
};

export const UMU: Ability = {
  name: 'Underwater gear',
  pages,
  text: 'This infantry may enter water.',
  hooks: { traits: ['amphibiousInfantry'] },
};
