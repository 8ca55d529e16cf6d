/** Specials that bear on fire and terrain. Each export is an entry of the ability table, named by its code. */

import { PAGES } from '../../pages.ts';
import type { Ability } from '../ability.ts';

const pages = PAGES.fire;
const CLEARS = 'May give up its attack to take 3 TF off the woods that it stands in.';

export const ENG: Ability = {
  name: 'Engineering',
  pages: '85',
  text: CLEARS,
  reminder: {
    at: ['movement'],
    text: 'It may open a 2" path through rubble. One such unit takes 4 rounds, and each further one saves a round, down to 1.',
  },
  hooks: { traits: ['clearsWoods'] },
};

export const FF: Ability = {
  name: 'Firefighter',
  pages,
  text: 'May give up its attack to put out a fire within 2", on 8 or more.',
  hooks: { traits: ['firefighter'] },
};

export const FR: Ability = {
  name: 'Fire-resistant',
  pages,
  text: 'Ignores fire and HT.',
  offered: { shotAt: true, inFire: true },
  hooks: { traits: ['fireproof'] },
};

export const SAW: Ability = {
  name: 'Saw',
  pages,
  text: CLEARS,
  hooks: { traits: ['clearsWoods'] },
};
