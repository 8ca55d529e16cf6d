/** Specials that change how a unit is hit and what a hit does. Each export is an entry of the ability table, named by its code. */

import type { Engagement } from '../../attack/attack.ts';
import { PAGES } from '../../pages.ts';
import type { Ability } from '../ability.ts';
import { EQUIPMENT_MODIFIERS, STEALTH } from '../modifiers.ts';

const pages = PAGES.attacks;
const LARGE = '1 easier to hit. In fire it takes 1 damage for every 2" of its length that touch the flames.';

/** Lowers damage that there is, never to less than 1. */
function soften(damage: number, lowered: number): number {
  return damage === 0 ? 0 : Math.max(1, lowered);
}

/** A weapon attack on this one unit, as against a blow or a blast. */
function isAimedShot({ physical, attack }: Engagement): boolean {
  return !physical && !attack.areaEffect;
}

function isUnmoving({ target }: Engagement): boolean {
  return target.moved === 'still' || target.moved === 'immobile';
}

export const AMS: Ability = {
  name: 'Anti-missile system',
  pages,
  text: 'Takes 1 less damage, but at least 1, from indirect fire and from units with IF, LRM or SRM. It covers the rear only from a turret.',
  offered: { shotAt: true },
  hooks: {
    asTarget: {
      damage: {
        stage: 'subtract',
        apply(damage, shot, { inTurret }) {
          const missiles = shot.kind === 'indirect' || shot.attackerAbilities.dealsDamage('missiles');
          const covered = inTurret || !shot.attack.fromRear;
          return isAimedShot(shot) && missiles && covered ? soften(damage, damage - 1) : damage;
        },
      },
    },
  },
};

export const BRA: Ability = {
  name: 'Ballistic-reinforced armor',
  pages,
  text: 'While it has armor, weapon damage from a unit with AC, FLK, IATM, IF, LRM or SRM is halved, rounding up.',
  offered: { shotAt: true },
  needsArmor: true,
  hooks: {
    asTarget: {
      damage: {
        stage: 'halve',
        apply: (damage, shot) =>
          isAimedShot(shot) && shot.target.hasArmor && shot.attackerAbilities.has('ballistic')
            ? Math.ceil(damage / 2)
            : damage,
      },
    },
  },
};

export const LG: Ability = {
  name: 'Large',
  pages,
  text: LARGE,
  offered: { shotAt: true, struck: true, inFire: true },
  hooks: { traits: ['large'] },
};

export const LMAS: Ability = {
  name: 'Light mimetic armor',
  pages,
  text: '+2 on weapon attacks against it when it stood still or is immobile.',
  offered: { shotAt: true },
  hooks: { asTarget: { toHit: { modifier: EQUIPMENT_MODIFIERS.lightMimetic, when: isUnmoving } } },
};

export const MAS: Ability = {
  name: 'Mimetic armor',
  pages,
  text: '+3 on weapon attacks against it when it stood still or is immobile.',
  offered: { shotAt: true },
  hooks: {
    supersedes: ['LMAS'],
    asTarget: { toHit: { modifier: EQUIPMENT_MODIFIERS.mimetic, when: isUnmoving } },
  },
};

export const RFA: Ability = {
  name: 'Reflective armor',
  pages,
  text: 'Halves HT and the damage of ENE units, and takes 1 off other weapon damage, leaving at least 1. Physical and area damage are doubled.',
  offered: { shotAt: true, struck: true },
  hooks: {
    asTarget: {
      damage: {
        stage: 'reflect',
        apply(damage, shot) {
          if (!isAimedShot(shot)) return soften(damage, damage * 2);
          return soften(
            damage,
            shot.attackerAbilities.has('energyOnly') ? Math.floor(damage / 2) : damage - 1,
          );
        },
      },
      heat: (heat) => soften(heat, Math.floor(heat / 2)),
    },
  },
};

export const SHLD: Ability = {
  name: 'Shield',
  pages,
  text: 'Takes 1 less damage, except from indirect, area and heat attacks. Its own weapon attacks are at +1.',
  offered: { shooting: true, shotAt: true, struck: true },
  hooks: {
    asAttacker: { toHit: { modifier: EQUIPMENT_MODIFIERS.shield } },
    asTarget: {
      damage: {
        stage: 'subtract',
        apply: (damage, { kind, attack }) =>
          kind === 'indirect' || attack.areaEffect ? damage : Math.max(0, damage - 1),
      },
    },
  },
};

export const SLG: Ability = {
  name: 'Super large',
  pages,
  text: LARGE,
  hooks: { traits: ['large'] },
};

export const STL: Ability = {
  name: 'Stealth',
  pages,
  text: 'Weapon attacks against it are +1 at Medium and +2 at Long; against battle armor, +1 at Short too.',
  offered: { shotAt: true },
  hooks: {
    asTarget: {
      toHit: {
        weaponsOnly: true,
        amount: ({ target, band }) =>
          band ? STEALTH.rows[target.type === 'BA' ? 'battleArmor' : 'other'][band] : 0,
      },
    },
  },
};

export const VLG: Ability = {
  name: 'Very large',
  pages,
  text: LARGE,
  hooks: { traits: ['large'] },
};
