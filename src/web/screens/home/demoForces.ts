/** The demo battle's forces. */
import { type MadeUp, madeUpCard } from '../../../forces/madeUpCards.ts';
import type { Card } from '../../../rules/card/card.ts';
import { SKILL } from '../../../rules/card/ranges.ts';

/** Its leader is a veteran. */
function lance(name: string, ...keys: MadeUp[]): DemoLance {
  return {
    name,
    units: keys.map((key, at) => ({ card: madeUpCard(key, SKILL.standard - (at === 0 ? 1 : 0)) })),
  };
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
