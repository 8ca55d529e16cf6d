/** Artillery. Each export is an entry of the ability table, named by its code. */

import type { GunFacts } from '../../artillery/guns.ts';
import { MINIMAL } from '../../card/damage.ts';
import type { Ability } from '../ability.ts';

function artillery(name: string, gun: GunFacts): Ability {
  const { centre, outer, upTo } = gun;
  const wide = outer === undefined ? '' : `, and ${outer} under the rest of a 6" one`;
  const reach = upTo ? `, out to ${upTo === 'long' ? 'Long' : 'Medium'} range` : '';
  return {
    name,
    pages: '47',
    text: `Artillery that deals ${centre} under a 2" template${wide}${reach}. The number after the dash is its shots in a round.`,
    dashed: true,
    uses: { count: 'rating', per: 'round' },
    reminder: {
      at: ['attack'],
      text: 'It fires on top of this attack, from its own row in the list of attackers.',
    },
    hooks: { artillery: gun },
  };
}

export const ARTAC: Ability = artillery('Arrow IV, Clan', { family: 'arrow', centre: 2 });
export const ARTAIS: Ability = artillery('Arrow IV, Inner Sphere', { family: 'arrow', centre: 2 });
export const ARTBA: Ability = artillery('Battle armor tube artillery', { family: 'battleArmor', centre: 1 });
export const ARTCM5: Ability = artillery('Cruise missile 50', { family: 'cruise', centre: 5 });
export const ARTCM7: Ability = artillery('Cruise missile 70', { family: 'cruise', centre: 7, outer: 2 });
export const ARTCM9: Ability = artillery('Cruise missile 90', { family: 'cruise', centre: 9, outer: 4 });
export const ARTCM12: Ability = artillery('Cruise missile 120', { family: 'cruise', centre: 12, outer: 5 });
export const ARTLT: Ability = artillery('Long Tom', { family: 'tube', centre: 3, outer: 1 });
export const ARTS: Ability = artillery('Sniper artillery', { family: 'tube', centre: 2 });
export const ARTT: Ability = artillery('Thumper', { family: 'tube', centre: 1 });
export const ARTLTC: Ability = artillery('Long Tom cannon', { family: 'cannon', centre: 2, upTo: 'long' });
export const ARTSC: Ability = artillery('Sniper cannon', { family: 'cannon', centre: 1, upTo: 'medium' });
export const ARTTC: Ability = artillery('Thumper cannon', {
  family: 'cannon',
  centre: MINIMAL,
  upTo: 'medium',
});
