import type { Engagement } from '../../attack/attack.ts';
import type { PilotAbility } from '../pilotAbility.ts';
import { WALKERS, withAny } from './suited.ts';

/** The margin of success that earns a careful shot its critical roll. */
const CAREFUL_MARGIN = 3;

/** It fires the card's damage, and is no extra attack such as TAG and no artillery. */
function firesGuns({ physical, attack, artillery }: Engagement): boolean {
  return !physical && !attack.extra && !artillery;
}

/** Neither indirect, nor from the REAR weapons, nor one special fired alone. */
export function isOrdinaryFire(shot: Engagement): boolean {
  return firesGuns(shot) && shot.kind === 'weapon' && !shot.attack.alone;
}

function firesStanding(shot: Engagement): boolean {
  return firesGuns(shot) && ['still', 'immobile'].includes(shot.attacker.moved);
}

export const GUNNERY = {
  'Blood Stalker': {
    cost: 2,
    text: 'It picks one enemy before play. Its attacks are at −1 on that enemy, and at +2 on any other for as long as that one lives.',
    pages: '93',
    reminder: {
      at: [],
      text: 'It may name another when Movement begins with that one destroyed or out of sight.',
    },
    offered: ['shooting', 'striking'],
    hooks: {
      traits: ['stalks'],
      toHit: ({ attack }) => (attack.quarry ? { target: -1, another: 2 }[attack.quarry] : 0),
    },
  },
  'Cluster Hitter': {
    cost: 2,
    text: 'Its weapon hits deal 1 more in a round in which it stood still.',
    pages: '93',
    suits: withAny('FLK, LRM or SRM', 'FLK', 'LRM', 'SRM'),
    offered: ['shooting'],
    hooks: { addsDamage: (shot) => Number(firesStanding(shot)) },
  },
  'Forward Observer': {
    cost: 1,
    text: 'Fire that it spots for is no harder because it attacks too. It may spot one target for several artillery attacks.',
    pages: '96',
    hooks: { traits: ['forwardObserver'] },
  },
  'Human TRO': {
    cost: 1,
    text: 'Once in a game, called before the roll, its hit earns an extra critical roll. It may read the cards of enemies within 12" that are not hidden.',
    pages: '97',
    uses: { count: 1 },
    offered: ['shooting', 'striking'],
    hooks: {
      asks: {
        of: 'attacker',
        label: 'Aim for a weak spot',
        when: ({ attack, targetIsFeature }) => !attack.extra && !targetIsFeature,
      },
      criticalFrom: (_, chosen) => (chosen ? 0 : null),
    },
  },
  'Jumping Jack': {
    cost: 2,
    text: 'A jump puts its own attacks at +1 instead of +2.',
    pages: '97',
    suits: WALKERS,
    offered: ['shooting', 'striking'],
    hooks: { toHit: ({ attacker }) => (attacker.moved === 'jump' ? -1 : 0) },
  },
  Marksman: {
    cost: 2,
    text: `Having stood still, it may fire for half damage. Beating the target number by ${CAREFUL_MARGIN} then earns an extra critical roll.`,
    pages: '97',
    offered: ['shooting'],
    hooks: {
      asks: { of: 'attacker', label: 'Aimed shot, at half damage', when: firesStanding },
      halvesDamage: (_, chosen) => chosen,
      criticalFrom: (_, chosen) => (chosen ? CAREFUL_MARGIN : null),
    },
  },
  'Multi-Tasker': {
    cost: 2,
    text: 'It may make two weapon attacks in a round, each for half damage, at one target or two. Overheat goes on one of them.',
    pages: '98',
    offered: ['shooting'],
    hooks: {
      asks: { of: 'attacker', label: 'One of two attacks, at half damage', when: firesGuns },
      halvesDamage: (_, chosen) => chosen,
    },
  },
  'Oblique Artilleryman': {
    cost: 1,
    text: 'Its indirect and off-board artillery fire is at −1. Counter-battery fire still deals full damage on a miss by 1, and half on a miss by 2 or 3.',
    pages: '98',
    suits: { label: 'units with artillery', specials: (codes) => codes.some((code) => /^ART/.test(code)) },
    reminder: { at: ['attack'] },
    hooks: { traits: ['obliqueArtillery'] },
  },
  'Oblique Attacker': {
    cost: 1,
    text: 'Its indirect fire is at −1. It may instead do without a spotter, at +2.',
    pages: '98',
    suits: withAny('IF', 'IF'),
    offered: ['shooting'],
    hooks: {
      asks: { of: 'attacker', label: 'Fire with no spotter', when: ({ kind }) => kind === 'indirect' },
      toHit: ({ kind, artillery }, chosen) => (kind !== 'indirect' || artillery ? 0 : chosen ? 2 : -1),
    },
  },
  'Range Master': {
    cost: 2,
    text: 'Its range modifier is 2 less in one band that it picks, and 2 more at Short.',
    pages: '98',
    picks: ['Medium', 'Long', 'Extreme'],
    offered: ['shooting'],
    hooks: {
      range: (modifier, band, pick) => {
        if (pick && band === 'short') return modifier + 2;
        return band === pick?.toLowerCase() ? Math.max(0, modifier - 2) : modifier;
      },
    },
  },
  Sandblaster: {
    cost: 2,
    text: 'Its ordinary weapon hits deal 1 more, and 2 more at Short.',
    pages: '99',
    suits: withAny('AC, FLK, IATM, LRM, SRM or TOR', 'AC', 'FLK', 'IATM', 'LRM', 'SRM', 'TOR'),
    offered: ['shooting'],
    hooks: { addsDamage: (shot) => (isOrdinaryFire(shot) ? 1 + Number(shot.band === 'short') : 0) },
  },
  Sharpshooter: {
    cost: 4,
    text: `When it stood still, a weapon attack that beats its target number by ${CAREFUL_MARGIN} earns an extra critical roll, at full damage.`,
    pages: '99',
    offered: ['shooting'],
    hooks: { criticalFrom: (shot) => (firesStanding(shot) ? CAREFUL_MARGIN : null) },
  },
  Sniper: {
    cost: 3,
    text: 'Its range modifiers are halved, except for indirect fire and artillery.',
    pages: '99',
    offered: ['shooting'],
    hooks: { range: (modifier) => modifier / 2, directFireOnly: true },
  },
  'Weapon Specialist': {
    cost: 3,
    text: 'An ordinary weapon attack that misses by exactly 1 still deals half its damage.',
    pages: '101',
    offered: ['shooting'],
    hooks: { traits: ['glancingHit'] },
  },
} as const satisfies Record<string, PilotAbility>;
