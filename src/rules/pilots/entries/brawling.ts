import type { Engagement } from '../../attack/attack.ts';
import { MINIMAL } from '../../card/damage.ts';
import type { PilotAbility } from '../pilotAbility.ts';
import { MECHS, RIDERS, WALKERS } from './suited.ts';

/** A paper attacker types this value in. */
function shortDamage({ attacker, attack }: Engagement): number {
  const value = attack.damageValue ?? attacker.damage?.[0] ?? 0;
  return value === MINIMAL ? 0 : value;
}

function touches({ attack, physical }: Engagement): boolean {
  return physical || attack.inches === 0;
}

export const BRAWLING = {
  Dodge: {
    cost: 2,
    text: 'Physical attacks on it are at +2.',
    pages: '95',
    suits: WALKERS,
    offered: ['struck'],
    hooks: { toHitIt: ({ physical }) => (physical ? 2 : 0) },
  },
  'Fist Fire': {
    cost: 2,
    text: 'Its standard and melee hits add half its Short damage, rounded up. Not together with Street Fighter.',
    pages: '96',
    suits: WALKERS,
    offered: ['striking'],
    hooks: {
      usesShortDamage: true,
      addsDamage: (shot): number =>
        shot.limbBlow && !shot.attackerPilot.chose('Street Fighter', shot)
          ? Math.ceil(shortDamage(shot) / 2)
          : 0,
    },
  },
  'Heavy Horse': {
    cost: 2,
    text: 'It deals 1 more to a unit in base contact.',
    pages: '101',
    suits: RIDERS,
    offered: ['shooting', 'striking'],
    hooks: {
      asks: {
        of: 'attacker',
        label: 'In base contact',
        when: (shot) => shot.band === 'short' && !shot.physical && shot.attack.inches === undefined,
      },
      addsDamage: (shot, chosen) => Number(!shot.targetIsFeature && (chosen || touches(shot))),
    },
  },
  'Melee Master': {
    cost: 2,
    text: 'Each of its physical hits adds half its Size, rounded up. A Charge and Death From Above count.',
    pages: '98',
    suits: WALKERS,
    offered: ['striking'],
    hooks: { addsDamage: ({ physical, attacker }) => (physical ? Math.ceil(attacker.size / 2) : 0) },
  },
  'Melee Specialist': {
    cost: 1,
    text: 'Its physical attacks are at −1.',
    pages: '98',
    suits: WALKERS,
    offered: ['striking'],
    hooks: { toHit: ({ physical }) => (physical ? -1 : 0) },
  },
  Slugger: {
    cost: 1,
    text: 'For 2" of Move in woods, jungle, rubble or a building it finds a club, and makes melee attacks from then on.',
    pages: '99',
    suits: { ...MECHS, label: `${MECHS.label} without MEL`, specials: (codes) => !codes.includes('MEL') },
    reminder: { at: ['movement'], text: 'Before its first melee attack it must spend 2" to find a club.' },
    hooks: { traits: ['improvisesClub'] },
  },
  'Street Fighter': {
    cost: 2,
    text: 'When an enemy in base contact attacks before it has, it may strike first, at +1, and add its Short damage to the blow. That is its attack for the round.',
    pages: '99',
    suits: WALKERS,
    reminder: {
      at: ['targeted'],
      text: 'In base contact it may strike first, and that damage counts at once. Two Street Fighters cancel out.',
    },
    offered: ['striking'],
    hooks: {
      asks: { of: 'attacker', label: 'Strike first', when: ({ limbBlow }) => limbBlow },
      usesShortDamage: true,
      toHit: (_, chosen) => Number(chosen),
      addsDamage: (shot, chosen) => (chosen ? shortDamage(shot) : 0),
    },
  },
  Swordsman: {
    cost: 2,
    text: 'Its melee hit deals 1 more, or earns an extra critical roll instead.',
    pages: '100',
    suits: { ...WALKERS, label: `${WALKERS.label} with MEL`, specials: (codes) => codes.includes('MEL') },
    offered: ['striking'],
    hooks: {
      asks: { of: 'attacker', label: 'A critical roll, not +1 damage', when: ({ kind }) => kind === 'melee' },
      addsDamage: ({ kind }, chosen) => Number(kind === 'melee' && !chosen),
      criticalFrom: (_, chosen) => (chosen ? 0 : null),
    },
  },
  Zweihander: {
    cost: 2,
    text: 'Its standard and melee hits deal 1 more, besides what MEL and TSM add.',
    pages: '101',
    suits: MECHS,
    offered: ['striking'],
    hooks: { addsDamage: (shot) => Number(shot.limbBlow) },
  },
} as const satisfies Record<string, PilotAbility>;
