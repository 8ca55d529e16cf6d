/** Specials that change how a unit is hit and what a hit does. Each export is an entry of the ability table, named by its code. */

import type { Engagement } from '../../attack/attack.ts';
import { familyOf } from '../../card/card.ts';
import { PAGES } from '../../pages.ts';
import type { Ability } from '../ability.ts';
import { EQUIPMENT_MODIFIERS, STEALTH } from '../modifiers.ts';

const pages = PAGES.attacks;
const LARGE =
  'It is 1 easier to hit, its physical attacks are at +1, and woods, rough and rubble cost it 1" less. In fire it takes 1 damage for every 2" of its length that touch the flames.';

/** Lowers damage that there is, never to less than 1. */
function soften(damage: number, lowered: number): number {
  return damage === 0 ? 0 : Math.max(1, lowered);
}

/** A weapon attack on this one unit, as against a blow or a blast. */
function isAimedShot({ physical, attack }: Engagement): boolean {
  return !physical && !attack.areaEffect;
}

function reflects(shot: Engagement): boolean {
  return isAimedShot(shot) && !shot.attackerAbilities.has('cutsReflective');
}

function lessOne(damage: number): number {
  return soften(damage, damage - 1);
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
        subtract(damage, shot, { inTurret }) {
          const missiles = shot.kind === 'indirect' || shot.weapons.dealsDamage('missiles');
          const covered = inTurret || !shot.attack.fromRear || familyOf(shot.target.type) === 'infantry';
          return isAimedShot(shot) && missiles && covered ? lessOne(damage) : damage;
        },
      },
    },
  },
};

export const BRA: Ability = {
  name: 'Ballistic-reinforced armor',
  pages,
  text: 'Until the End Phase after its armor is gone, weapon damage from a unit with AC, FLK, IATM, IF, LRM or SRM is halved, rounding up.',
  offered: { shotAt: true },
  needsArmor: true,
  hooks: {
    asTarget: {
      damage: {
        multiply: (damage, shot) =>
          isAimedShot(shot) && shot.target.hasArmor && shot.weapons.has('ballistic')
            ? Math.ceil(damage / 2)
            : damage,
      },
    },
  },
};

export const LG: Ability = {
  name: 'Large',
  pages: '64',
  text: LARGE,
  offered: { striking: true, shotAt: true, struck: true, inFire: true, moving: true },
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
        multiply(damage, shot) {
          if (!isAimedShot(shot)) return damage * 2;
          return reflects(shot) && shot.weapons.has('energyOnly')
            ? soften(damage, Math.floor(damage / 2))
            : damage;
        },
        subtract: (damage, shot) =>
          reflects(shot) && !shot.weapons.has('energyOnly') ? lessOne(damage) : damage,
      },
      heat: (heat, shot) =>
        shot.attackerAbilities.has('cutsReflective') ? heat : soften(heat, Math.floor(heat / 2)),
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
        subtract: (damage, { kind, attack }) =>
          kind === 'indirect' || attack.areaEffect ? damage : Math.max(0, damage - 1),
      },
    },
  },
};

export const SLG: Ability = {
  name: 'Super large',
  pages: '64, 90',
  text: `Fills a 6" circle or more, and blocks sight as a building does. ${LARGE}`,
  hooks: { traits: ['large', 'veryLarge'] },
};

export const STL: Ability = {
  name: 'Stealth',
  pages,
  text: 'Weapon attacks against it are +1 at Medium and +2 at Long; against infantry, +1 at Short too. Other units may switch it off in an End Phase, since it jams their own C3 and ECM.',
  reminder: { at: ['end'], text: 'A game counts it as on, so override the number while it is off.' },
  offered: { shotAt: true },
  hooks: {
    traits: ['stealth'],
    asTarget: {
      toHit: {
        weaponsOnly: true,
        amount: ({ target, band }) =>
          band && !target.stealthOff
            ? STEALTH.rows[familyOf(target.type) === 'infantry' ? 'battleArmor' : 'other'][
                band === 'extreme' ? 'long' : band
              ]
            : 0,
      },
    },
  },
};

export const VLG: Ability = {
  name: 'Very large',
  pages: '64, 91',
  text: `Fills a 4" circle, and blocks sight as a building does. ${LARGE}`,
  hooks: { traits: ['large', 'veryLarge'] },
};

export const ABA: Ability = {
  name: 'Ablative armor',
  pages: '83',
  text: 'Tasers do nothing to it, and armor-piercing and tandem-charge rounds earn no critical roll of their own.',
  hooks: { traits: ['resistsPiercing'] },
};

export const IRA: Ability = {
  name: 'Impact-resistant armor',
  pages: '86',
  text: 'Until the End Phase after its armor is gone, blows and its own landings deal it 1 less, but at least 1. Critical rolls against it are then at +1, and 13 is an Engine Hit.',
  offered: { struck: true, critical: true },
  needsArmor: true,
  hooks: {
    asTarget: {
      damage: {
        subtract: (damage, { physical, target }) => (physical && target.hasArmor ? lessOne(damage) : damage),
      },
      landing: (damage, { attacker }) => (attacker.hasArmor ? lessOne(damage) : damage),
    },
    criticals: { rollModifier: ({ hasArmor }) => Number(hasArmor), overTwelve: 'engine' },
  },
};

export const RCA: Ability = {
  name: 'Reactive armor',
  pages: '88',
  text: 'Takes half damage, rounding up, from a near miss by FLK and from blasts such as artillery and bombs.',
  offered: { shotAt: true },
  hooks: {
    asTarget: {
      damage: {
        multiply: (damage, { flakBurst, attack }) =>
          flakBurst || attack.areaEffect ? Math.ceil(damage / 2) : damage,
      },
    },
  },
};
