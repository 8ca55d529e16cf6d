/** Weapons that make an attack of their own. Each export is an entry of the ability table, named by its code. */

import { familyOf } from '../../card/card.ts';
import type { Ability, ExtraWeapon } from '../ability.ts';

type Shock = NonNullable<ExtraWeapon['shock']>;

const DESIGNATES =
  'A hit spots the target for indirect fire with no penalty for the spotter, and guides semi-guided missiles, for this round.';
const BEACON = 'From a hit on, missile units deal the target 1 more, except under its own ECM.';
const SHOCKS =
  'After a hit, 8 or more on 2D6 shuts the target down for the next round, and less puts its attacks at +1.';
const EACH_ROUND = { count: 'rating', per: 'round' } as const;
const EACH_GAME = { count: 'rating', per: 'game' } as const;
const UNSHOCKABLE: readonly string[] = ['CI', 'DS', 'DA'];

function taser(modifier: number): Shock {
  return ({ type }, { targetAbilities }) => {
    if (UNSHOCKABLE.includes(type) || targetAbilities.has('large') || targetAbilities.has('resistsPiercing'))
      return null;
    return modifier + (type === 'BM' ? -2 : 0) + (type === 'BA' ? 2 : 0);
  };
}

const pulse: Shock = ({ type }, { targetAbilities }) => {
  if (UNSHOCKABLE.includes(type) || targetAbilities.has('veryLarge')) return null;
  const hardened = type === 'BM' || familyOf(type) === 'aerospace';
  return (hardened ? -1 : 0) + (targetAbilities.has('large') ? -2 : 0) + (type === 'SV' ? 2 : 0);
};

function extra(
  name: string,
  pages: string,
  effect: string,
  uses: Ability['uses'],
  weapon: ExtraWeapon,
): Ability {
  const reach = weapon.upTo === 'short' ? 'at Short range' : 'out to Medium range';
  return {
    name,
    pages,
    text: `An extra attack ${reach}. ${effect}`,
    uses,
    hooks: { extra: weapon },
  };
}

export const TAG: Ability = extra(
  'Target designator',
  '90',
  DESIGNATES,
  { count: 1, per: 'round' },
  { upTo: 'medium', effect: 'designate' },
);
export const LTAG: Ability = extra(
  'Light target designator',
  '86, 90',
  DESIGNATES,
  { count: 1, per: 'round' },
  { upTo: 'short', effect: 'designate' },
);
export const SNARC: Ability = extra('Narc beacon', '87', BEACON, EACH_ROUND, {
  upTo: 'medium',
  effect: 'beacon',
});
export const CNARC: Ability = extra('Compact Narc beacon', '87', BEACON, EACH_ROUND, {
  upTo: 'short',
  effect: 'beacon',
});
export const INARC: Ability = extra('Improved Narc beacon', '86', BEACON, EACH_ROUND, {
  upTo: 'medium',
  effect: 'beacon',
});
export const MTAS: Ability = extra("'Mech taser", '90', SHOCKS, EACH_ROUND, {
  upTo: 'short',
  effect: 'shock',
  shock: taser(0),
});
export const BTAS: Ability = extra(
  'Battle armor taser',
  '90',
  `${SHOCKS} That roll is at −2, and its number is its shots for the game.`,
  EACH_GAME,
  { upTo: 'short', effect: 'shock', shock: taser(-2) },
);
export const TSEMP: Ability = extra('EMP cannon', '90', SHOCKS, EACH_ROUND, {
  upTo: 'medium',
  effect: 'shock',
  shock: pulse,
});

const ONE_SHOT_TSEMP: Ability = extra(
  'One-shot EMP cannon',
  '90',
  `${SHOCKS} Its number is its shots for the game.`,
  EACH_GAME,
  { upTo: 'medium', effect: 'shock', shock: pulse },
);

export { ONE_SHOT_TSEMP as 'TSEMP-O' };
