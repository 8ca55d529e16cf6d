/** Flight, and space, which the app leaves to the players. Each export is an entry of the ability table, named by its code. */

import type { Ability } from '../ability.ts';

export const ATMO: Ability = {
  name: 'Atmosphere only',
  pages: 'Companion 89',
  text: 'It needs air to fly.',
};

export const BOMB: Ability = {
  name: 'Bombs',
  pages: '77, 183',
  text: 'It may load this many bombs before play. Each one aboard costs 1 Thrust.',
  reminder: { at: ['setup'], text: 'Load its bombs on its card. It carries none until you do.' },
  hooks: { traits: ['bombRack'] },
};

export const CAP: Ability = {
  name: 'Capital weapons',
  pages: '76–91',
  text: "A warship's main guns, for fighting in space or firing from orbit.",
  hasDamageValues: true,
  reminder: { at: ['attack'] },
};

export const CRW: Ability = {
  name: 'Crew',
  pages: '84',
  text: 'To repel boarders it can turn out this many infantry units, at the price of a stunned crew.',
};

export const DT: Ability = {
  name: 'Docking collars',
  pages: 'Companion 89',
  text: 'This many DropShips can dock with it in space.',
};

export const FUEL: Ability = {
  name: 'Fuel',
  pages: 'Companion 89',
  text: 'How long it can keep flying in space. A ground battle never uses it up.',
};

export const JAM: Ability = {
  name: 'Defence-system jammer',
  pages: '76–91',
  text: 'Confuses robotic space defences. It has no use on the ground.',
};

export const KF: Ability = {
  name: 'Jump drive',
  pages: 'Companion 89',
  text: 'It jumps from star to star.',
};

export const LF: Ability = {
  name: 'Jump battery',
  pages: 'Companion 89',
  text: 'It stores the charge for a second jump between stars.',
};

export const MSL: Ability = {
  name: 'Capital missiles',
  pages: '76–91',
  text: 'Ship-killing missiles, which can also be fired as artillery.',
  hasDamageValues: true,
  reminder: { at: ['attack'] },
};

export const NC3: Ability = {
  name: 'Naval C3',
  pages: '87',
  text: 'Up to six large craft share data, for −1 in aerospace combat. No ECM jams it.',
};

export const SCAP: Ability = {
  name: 'Sub-capital weapons',
  pages: '76–91',
  text: "Guns between a fighter's and a warship's, carried by large craft.",
  hasDamageValues: true,
  reminder: { at: ['attack'] },
};

export const SCR: Ability = {
  name: 'Screen launchers',
  pages: 'Companion 89',
  text: 'Throws out clouds that spoil the aim of enemies in space.',
};

export const SDS: Ability = {
  name: 'Space defence system',
  pages: '76–91',
  text: 'Ground-based guns or missiles that fire at craft overhead.',
  hasDamageValues: true,
  reminder: { at: ['attack'] },
};

export const SOA: Ability = {
  name: 'Space adaptation',
  pages: '90',
  text: 'It can work in vacuum.',
};

export const SPC: Ability = {
  name: 'Spaceflight',
  pages: 'Companion 89',
  text: 'It can leave the atmosphere.',
};

export const VSTOL: Ability = {
  name: 'Short take-off and landing',
  pages: '91, 141',
  text: 'It takes off in 8" of runway and lands in 4".',
};
