/** Artillery, which the players work out themselves. Each export is an entry of the ability table, named by its code. */

import type { Ability } from '../ability.ts';

function artillery(name: string, blast: string): Ability {
  return {
    name,
    pages: '47',
    text: `Artillery that ${blast}. The number after the dash is its shots in a round.`,
    dashed: true,
    uses: { count: 'rating', per: 'round' },
    reminder: { at: ['attack'] },
  };
}

function narrow(name: string, damage: number): Ability {
  return artillery(name, `deals ${damage} under a 2" template`);
}

function wide(name: string, centre: number, edge: number): Ability {
  return artillery(name, `deals ${centre} under a 2" template, and ${edge} under the rest of a 6" one`);
}

function cannon(name: string, damage: string, range: string): Ability {
  return artillery(name, `deals ${damage} under a 2" template, out to ${range} range`);
}

export const ARTAC: Ability = narrow('Arrow IV, Clan', 2);
export const ARTAIS: Ability = narrow('Arrow IV, Inner Sphere', 2);
export const ARTBA: Ability = narrow('Battle armor tube artillery', 1);
export const ARTCM5: Ability = narrow('Cruise missile 50', 5);
export const ARTCM7: Ability = wide('Cruise missile 70', 7, 2);
export const ARTCM9: Ability = wide('Cruise missile 90', 9, 4);
export const ARTCM12: Ability = wide('Cruise missile 120', 12, 5);
export const ARTLT: Ability = wide('Long Tom', 3, 1);
export const ARTS: Ability = narrow('Sniper artillery', 2);
export const ARTT: Ability = narrow('Thumper', 1);
export const ARTLTC: Ability = cannon('Long Tom cannon', '2', 'Long');
export const ARTSC: Ability = cannon('Sniper cannon', '1', 'Medium');
export const ARTTC: Ability = cannon('Thumper cannon', '0*', 'Medium');
