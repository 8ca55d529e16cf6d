import type { Setup } from '../../game/setup.ts';

/** The rulebook's five lances against eight, under made-up names. */
export const DEMO: Setup = {
  name: 'Demo: Raid on Marrow Ridge',
  sides: [
    {
      name: 'Ember Company',
      color: '#c9302c',
      players: [
        { name: 'Ana', lances: 3 },
        { name: 'Bo', lances: 2 },
      ],
    },
    {
      name: 'Tidewatch Guard',
      color: '#2563c9',
      players: [
        { name: 'Cy', lances: 4 },
        { name: 'Di', lances: 3 },
        { name: 'Ed', lances: 1 },
      ],
    },
  ],
};
