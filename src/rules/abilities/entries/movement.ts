/** Specials that bear on moving. Each export is an entry of the ability table, named by its code. */

import type { Engagement } from '../../attack/attack.ts';
import { PAGES } from '../../pages.ts';
import type { Ability } from '../ability.ts';

const pages = PAGES.movement;
const COMBUSTION =
  'An Engine Hit adds no heat. Instead it rolls 2D6 at the end of each later round in which it fires, and a 12 destroys it.';

const ENGINE_ROLL: Ability['reminder'] = {
  at: ['end'],
  text: "Make a damaged 'Mech engine's roll yourself.",
};

function lessHalvings(rating: number, halvings: number): number {
  return Math.max(0, rating - halvings);
}

function dropsWithExtras({ kind, rules }: Engagement): boolean {
  return kind === 'dfa' && rules.deathFromAbove === 'extras';
}

export const AMP: Ability = {
  name: 'Amphibious',
  pages: '76',
  text: 'This vehicle floats across water of any depth, at 4" of Move for each inch.',
  offered: { moving: true },
  hooks: { traits: ['amphibiousVehicle', 'surfaceSwimmer'] },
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
    wornRating: lessHalvings,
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

export const SEAL: Ability = {
  name: 'Sealed',
  pages: '85',
  text: 'This ground vehicle may enter water, and this IndustrialMech deep water. It works in vacuum.',
  offered: { moving: true },
  hooks: { traits: ['amphibiousVehicle', 'sealed'] },
};

export const TSM: Ability = {
  name: 'Triple-strength myomer',
  pages: PAGES.heat,
  text: 'At heat 1 it gains 2" of Move, and above that loses 2" less. While hot, its standard and melee attacks deal 1 more. It may choose to gain 1 heat in an End Phase.',
  reminder: { at: ['end'], text: 'To run hot, add that heat to its card yourself.' },
  offered: { striking: true },
  hooks: {
    traits: ['runsHot'],
    asAttacker: {
      blow: (damage, { attacker, limbBlow }) => (attacker.heat > 0 && limbBlow ? damage + 1 : damage),
    },
    heatMove: (level) => level.groundMoveWithTsm,
  },
};

export const UMU: Ability = {
  name: 'Underwater gear',
  pages,
  text: 'It swims as a submarine does: water costs it nothing, and each inch of depth 2". Infantry need it to enter water.',
  offered: { moving: true },
  hooks: { traits: ['amphibiousInfantry', 'underwaterDrive'] },
};

export const DUN: Ability = {
  name: 'Dune buggy',
  pages: '57, 60',
  text: 'Sand costs this wheeled vehicle nothing extra, and cannot bog it down.',
  offered: { moving: true },
  hooks: { traits: ['sandproof'] },
};

export const EE: Ability = {
  name: 'Combustion engine',
  pages: '77',
  text: `It needs air, so SEAL to go under water, and never works in vacuum. In a 'Mech: ${COMBUSTION}`,
  reminder: ENGINE_ROLL,
  hooks: { traits: ['combustionEngine'] },
};

export const FC: Ability = {
  name: 'Fuel-cell engine',
  pages: '77',
  text: `It needs SEAL under water and in vacuum. In a 'Mech: ${COMBUSTION}`,
  reminder: ENGINE_ROLL,
  hooks: { traits: ['combustionEngine'] },
};

const INDUSTRIAL_TSM: Ability = {
  name: 'Industrial triple-strength myomer',
  pages: '78',
  text: 'At any heat its standard and melee attacks deal 1 more, and all its physical attacks are at +2.',
  offered: { striking: true },
  hooks: {
    asAttacker: {
      toHit: { weaponsOnly: false, amount: ({ physical }) => (physical ? 2 : 0) },
      blow: (damage, { limbBlow }) => (limbBlow ? damage + 1 : damage),
    },
  },
};

export { INDUSTRIAL_TSM as 'I-TSM' };

export const MTN: Ability = {
  name: 'Mountain troops',
  pages: '87',
  text: 'This infantry climbs steps of 2", where others manage 1".',
  offered: { moving: true },
  hooks: { traits: ['climber'] },
};

export const ORO: Ability = {
  name: 'Off-road',
  pages: '34, 78',
  text: 'Spares a wheeled support vehicle the extra 1" that each unpaved inch costs it.',
  offered: { moving: true },
  hooks: { traits: ['offRoad'] },
};

export const SUBS: Ability = {
  name: 'Strong underwater drive',
  pages: '79',
  text: 'Harder to hit by its number after a move under water. Loses 1 whenever TMM is halved.',
  hooks: { asTarget: { submergedModifier: ({ rating }) => rating }, wornRating: lessHalvings },
};

export const SUBW: Ability = {
  name: 'Weak underwater drive',
  pages: '79',
  text: 'Easier to hit by its number after a move under water. Loses 1 whenever TMM is halved.',
  hooks: { asTarget: { submergedModifier: ({ rating }) => -rating }, wornRating: lessHalvings },
};

export const TSMX: Ability = {
  name: 'Prototype triple-strength myomer',
  pages: '76–91',
  text: 'At any heat its standard and melee attacks deal 1 more. Anti-TSM missiles hurt it badly.',
  offered: { striking: true },
  hooks: {
    traits: ['myomerWeakness'],
    asAttacker: { blow: (damage, { limbBlow }) => (limbBlow ? damage + 1 : damage) },
  },
};

export const TSI: Ability = {
  name: 'Strength implants',
  pages: '91',
  text: "The card's values count them already. Anti-TSM missiles deal these troops 2 more.",
  hooks: { traits: ['myomerWeakness'] },
};
