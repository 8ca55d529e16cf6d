/** Made-up units for the demo battle. */
import type { Card, UnitType } from '../../../rules/card/card.ts';
import { SKILL } from '../../../rules/card/ranges.ts';

type Row = [
  name: string,
  type: UnitType,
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
  bellows: ['Bellows BW-9', 'BM', 4, '6"', '5/5/2', 2, 9, 7, 52, 'CASE', 'IF1', 'LRM1/1/1'],
  kiln: ['Kiln KN-4', 'BM', 3, '8"', '4/3/1', 3, 6, 5, 39, 'HT1/1/-', 'MEL'],
  lantern: ['Lantern LT-2', 'BM', 2, '10"j', '3/3/1', 1, 5, 4, 34, 'ENE'],
  dowser: ['Dowser DW-3', 'BM', 3, '8"', '2/3/3', 1, 6, 6, 38, 'IF2', 'OVL'],
  thimble: ['Thimble TM-1', 'BM', 1, '14"/8"j', '2/1/0', 0, 2, 2, 19],
  sandpiper: ['Sandpiper SP-5', 'BM', 1, '16"', '2/2/0*', 0, 3, 2, 26, 'STL'],
  breakwater: ['Breakwater BK-7', 'BM', 4, '6"j', '4/4/3', 1, 10, 7, 54, 'AMS', 'ARM', 'CASE'],
  barrow: ['Barrow Tank', 'CV', 3, '8"t', '3/3/2', 0, 6, 3, 30, 'TUR(3/3/2)'],
  skimmer: ['Mudlark Hovercraft', 'CV', 1, '18"h', '2/2/0', 0, 2, 2, 21, 'SRM1/1'],
  midge: ['Midge VTOL', 'CV', 1, '20"v', '1/1/0*', 0, 1, 2, 15],
  limpets: ['Limpet Squad', 'BA', 1, '6"j', '2/1/0', 0, 2, 2, 16, 'AM'],
  pickets: ['Ridge Pickets', 'CI', 1, '2"f', '1/1/0', 0, 3, 1, 9, 'AM'],
} satisfies Record<string, Row>;

function lance(name: string, ...keys: (keyof typeof ROWS)[]): DemoLance {
  const units = keys.map((key, at) => {
    const [name, type, size, move, damage, overheat, armor, structure, basePoints, ...specials] = ROWS[key];
    // The leader of each lance is a veteran.
    const skill = SKILL.standard - (at === 0 ? 1 : 0);
    return {
      card: { name, type, size, move, damage, overheat, armor, structure, specials, skill, basePoints },
    };
  });
  return { name, units };
}

export interface DemoLance {
  name: string;
  units: { card: Card }[];
}

/** By player. Ed plays on paper. */
export const DEMO_FORCES: Readonly<Record<string, DemoLance[]>> = {
  Ana: [
    lance('Hammer', 'bellows', 'kiln', 'lantern', 'lantern'),
    lance('Tongs', 'dowser', 'dowser', 'kiln', 'thimble'),
    lance('Spark', 'sandpiper', 'thimble', 'thimble', 'midge'),
  ],
  Bo: [
    lance('Cinder', 'kiln', 'bellows', 'lantern', 'limpets'),
    lance('Clinker', 'barrow', 'barrow', 'skimmer', 'skimmer'),
  ],
  Cy: [
    lance('Anchor', 'breakwater', 'dowser', 'lantern'),
    lance('Keel', 'barrow', 'barrow', 'pickets'),
    lance('Spray', 'sandpiper', 'thimble', 'midge'),
    lance('Shoal', 'skimmer', 'skimmer', 'limpets'),
  ],
  Di: [
    lance('Beacon', 'breakwater', 'lantern', 'kiln'),
    lance('Reef', 'dowser', 'barrow', 'pickets'),
    lance('Gull', 'sandpiper', 'midge', 'midge'),
  ],
};
