/** Units of our own invention, for the starter lances and the demo battle. */
import type { Card, UnitType } from '../rules/card/card.ts';

type Row = [
  name: string,
  type: UnitType,
  role: string,
  size: number,
  move: string,
  damage: string,
  overheat: number,
  armor: number,
  structure: number,
  basePoints: number,
  ...specials: string[],
];

const ROWS = {
  bellows: ['Bellows BW-9', 'BM', 'Juggernaut', 4, '6"', '5/5/2', 2, 9, 7, 52, 'CASE', 'IF1', 'LRM1/1/1'],
  kiln: ['Kiln KN-4', 'BM', 'Brawler', 3, '8"', '4/3/1', 3, 6, 5, 39, 'HT1/1/-', 'MEL'],
  lantern: ['Lantern LT-2', 'BM', 'Skirmisher', 2, '10"j', '3/3/1', 1, 5, 4, 34, 'ENE'],
  dowser: ['Dowser DW-3', 'BM', 'Sniper', 3, '8"', '2/3/3', 1, 6, 6, 38, 'IF2', 'OVL'],
  heathcock: ['Heathcock HC-6', 'BM', 'Missile Boat', 2, '8"', '1/2/2', 0, 4, 4, 28, 'IF2', 'LRM1/2/2'],
  whinchat: ['Whinchat WC-2', 'BM', 'Striker', 2, '12"/10"j', '3/2/0', 0, 4, 3, 30, 'SRM1/1'],
  glowworm: ['Glowworm GW-3', 'BM', 'Scout', 2, '12"', '2/2/1', 0, 4, 3, 32, 'ECM', 'PRB', 'RCN'],
  thimble: ['Thimble TM-1', 'BM', 'Scout', 1, '14"/8"j', '2/1/0', 0, 2, 2, 19],
  sandpiper: ['Sandpiper SP-5', 'BM', 'Striker', 1, '16"', '2/2/0*', 0, 3, 2, 26, 'STL'],
  breakwater: ['Breakwater BK-7', 'BM', 'Juggernaut', 4, '6"j', '4/4/3', 1, 10, 7, 54, 'AMS', 'ARM', 'CASE'],
  barrow: ['Barrow Tank', 'CV', 'Brawler', 3, '8"t', '3/3/2', 0, 6, 3, 30, 'TUR(3/3/2)'],
  skimmer: ['Mudlark Hovercraft', 'CV', 'Striker', 1, '18"h', '2/2/0', 0, 2, 2, 21, 'SRM1/1'],
  midge: ['Midge VTOL', 'CV', 'Scout', 1, '20"v', '1/1/0*', 0, 1, 2, 15],
  limpets: ['Limpet Squad', 'BA', 'Ambusher', 1, '6"j', '2/1/0', 0, 2, 2, 16, 'AM'],
  pickets: ['Ridge Pickets', 'CI', 'Ambusher', 1, '2"f', '1/1/0', 0, 3, 1, 9, 'AM'],
} satisfies Record<string, Row>;

export type MadeUp = keyof typeof ROWS;

export function madeUpCard(key: MadeUp, skill: number): Card {
  const [name, type, role, size, move, damage, overheat, armor, structure, basePoints, ...specials] =
    ROWS[key];
  return { name, type, size, move, damage, overheat, armor, structure, specials, skill, basePoints, role };
}
