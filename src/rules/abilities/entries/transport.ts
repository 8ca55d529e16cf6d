/** Carrying and being carried. Each export is an entry of the ability table, named by its code. */

import { PAGES } from '../../pages.ts';
import type { Ability } from '../ability.ts';

const pages = PAGES.transports;

export const CAR: Ability = {
  name: 'Cargo',
  pages,
  text: "How much of a carrier's IT this infantry fills.",
  hooks: { traits: ['cargo'] },
};

export const IT: Ability = {
  name: 'Infantry transport',
  pages,
  text: 'Has room inside for infantry whose CAR comes to this number at most.',
  hooks: { infantryRoom: (rating) => rating },
};

export const MASH: Ability = {
  name: 'Field hospital',
  pages: '87',
  text: 'Its wards hold infantry as IT of half this number would, rounding up.',
  hooks: { infantryRoom: (rating) => Math.ceil(rating / 2) },
};

export const OMNI: Ability = {
  name: 'Omni',
  pages,
  text: 'One battle armor unit with MEC or XMEC may ride on it without slowing it.',
  hooks: { traits: ['omni'] },
};

export const MEC: Ability = {
  name: 'Mechanized',
  pages,
  text: "This battle armor may cling to a 'Mech or vehicle that has OMNI.",
  hooks: { clamp: { on: 'omni', most: 1, slowsInches: 0, slowsOmniInches: 0 } },
};

export const XMEC: Ability = {
  name: 'Extended mechanized',
  pages,
  text: `This battle armor may cling to any 'Mech or vehicle, and takes 2" of Move from one that lacks OMNI.`,
  hooks: { supersedes: ['MEC'], clamp: { on: 'mechOrVehicle', most: 1, slowsInches: 2, slowsOmniInches: 0 } },
};

export const MCS: Ability = {
  name: 'Magnetic clamps',
  pages: '87',
  text: 'Two such ProtoMechs may cling to one BattleMech, and each takes 2" of its Move.',
  hooks: { clamp: { on: 'battleMech', most: 2, slowsInches: 2, slowsOmniInches: 2 } },
};

export const UCS: Ability = {
  name: 'Heavy magnetic clamps',
  pages: '87',
  text: 'This ProtoMech may cling to a BattleMech that has no other rider, and takes 2" of its Move.',
  hooks: { clamp: { on: 'battleMech', most: 1, slowsInches: 2, slowsOmniInches: 2 } },
};

export const PAR: Ability = {
  name: 'Paratroops',
  pages: '87',
  text: 'This infantry may leave a carrier that is in the air, as jump troops may.',
  hooks: { traits: ['paratroops'] },
};
