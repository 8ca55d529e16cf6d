/** Eight players with 100 made-up cards between them, and two on paper. */
import { card, formation, lance } from '../../../src/game/testing/cards.ts';

const TRACKED = { type: 'CV', move: '8"t' };
const FIGHTER = { type: 'AF', move: '6a', damage: '3/3/2', armor: 7, specials: ['BOMB2'] };
const linked = (name: string) => ({ name, specials: ['C3S'], role: 'Sniper' });

const HEADQUARTERS = [
  formation(
    'Signal',
    'Fire',
    {
      name: 'Beacon',
      specials: ['C3M', 'TAG', 'MHQ5'],
      role: 'Sniper',
      abilities: ['Lucky 2'],
      commander: true,
    },
    linked('Relay'),
    linked('Lantern'),
    { name: 'Kiln', specials: ['C3S', 'HT1/1/-'], abilities: ['Demoralizer'] },
  ),
  lance(
    'Train',
    card('Ballista', { ...TRACKED, damage: '0/0/0', specials: ['ARTLT-1'] }),
    card('Barrow', { ...TRACKED, specials: ['IT4', 'IF1'] }),
    card('Burrs', { type: 'BA', move: '6"j', armor: 1, structure: 2, specials: ['CAR4', 'MEC'] }),
    card('Mortar', { ...TRACKED, specials: ['IF2'] }),
    card('Pickets', { type: 'CI', move: '2"f', specials: ['CAR3'] }),
    card('Skiff', { type: 'CV', move: '18"h' }),
  ),
  lance('Wing', card('Shrike', FIGHTER), card('Skua', FIGHTER), card('Kite', FIGHTER), card('Tern', FIGHTER)),
];

const LINE = [
  lance('Wall', card('Warden', { armor: 9 }), 'Bastion', 'Gate', card('Shade', { specials: ['ECM'] })),
  lance('Yard', 'Post', 'Rail', 'Stile', card('Hod', TRACKED)),
  lance('Van', 'Heron', 'Thimble', 'Cleaver', card('Gnat', { type: 'CV', move: '20"v' })),
];

export const FORCES = {
  Ana: HEADQUARTERS,
  Bo: LINE,
  Cy: LINE,
  Di: LINE,
  Eli: HEADQUARTERS,
  Flo: LINE,
  Gus: LINE,
  Ivy: LINE,
};

const players = (...names: string[]) => names.map((name) => ({ name, lances: 2 }));

/** Hal and Lou stay on paper. */
export const SLATE_PASS = {
  name: 'The Battle of Slate Pass',
  sides: [
    { name: 'Red', color: '#c9302c', players: players('Ana', 'Bo', 'Cy', 'Di', 'Lou') },
    { name: 'Blue', color: '#2563c9', players: players('Eli', 'Flo', 'Gus', 'Ivy', 'Hal') },
  ],
  settings: {
    fire: true,
    pilotAbilities: true,
    formations: true,
    initiativeBonuses: true,
    forcedWithdrawal: true,
  },
};
