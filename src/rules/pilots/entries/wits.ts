import type { PilotAbility } from '../pilotAbility.ts';
import { onThrust, WALKERS } from './suited.ts';

export const WITS = {
  'Animal Mimicry': {
    cost: 3,
    text: 'It saves 2" an inch in ultra-heavy woods or jungle and in buildings, and may intimidate an enemy as a Demoralizer does.',
    pages: '92',
    suits: { ...WALKERS, label: `four-legged ${WALKERS.label}` },
    offered: ['moving'],
    hooks: { traits: ['intimidates'], saves: { ultraHeavyWoods: 2, ultraHeavyJungle: 2 } },
  },
  Antagonizer: {
    cost: 3,
    text: 'In place of its attack it may enrage an enemy within 6", which must then chase it and fire at it for a round. It resists as Iron Will does.',
    pages: '92',
    hooks: { traits: ['enrages', 'resolute'] },
  },
  'Combat Intuition': {
    cost: 3,
    text: 'Once in three rounds, when its side has won Initiative, it may move and attack in Movement, before its target acts. That damage counts at once.',
    pages: '93',
    uses: { everyRounds: 3 },
    reminder: { at: ['movement'] },
  },
  Demoralizer: {
    cost: 3,
    text: 'Besides attacking, it may intimidate an enemy in sight within 24", which is then slower and easier to hit for a round. It resists as Iron Will does.',
    pages: '93',
    hooks: { traits: ['intimidates', 'resolute'] },
  },
  "Eagle's Eyes": {
    cost: 2,
    text: 'It counts as having RCN, and its probes reach 2" further. It finds hidden units within 2" through any ECM, and mines need 2 more to go off under it.',
    pages: '95',
    reminder: {
      at: ['movement'],
      text: 'It finds hidden units within 2", or 2" beyond the reach of its probe. Mines need 2 more to go off under it.',
    },
    hooks: { countsAs: ['RCN'] },
  },
  'Float Like a Butterfly': {
    cost: 1,
    levels: 4,
    text: 'Once in a game for each level, it has an enemy roll an attack or a critical hit on it again. The second roll stands.',
    pages: '96',
    uses: { count: 'level' },
    offered: ['shotAt', 'struck'],
    hooks: { rerolls: 'enemy' },
  },
  Headhunter: {
    cost: 2,
    text: "Its side adds 1 to Initiative for each enemy commander that is destroyed, up to 3. Where none is named, each lance's costliest unit counts.",
    pages: '96',
    hooks: { traits: ['headhunter'] },
  },
  'Iron Will': {
    cost: 1,
    text: 'An enemy needs 2 more to intimidate or enrage it, and its morale checks are at −2.',
    pages: '97',
    hooks: { traits: ['resolute'] },
  },
  Lucky: {
    cost: 1,
    levels: 4,
    text: 'Once in a game for each level, it rolls a missed attack or a failed Control Roll again. The second roll stands.',
    pages: '97',
    uses: { count: 'level' },
    offered: ['shooting', 'striking'],
    hooks: { rerolls: 'own' },
  },
  'Tactical Genius': {
    cost: 3,
    text: "The force's commander may have a lost Initiative rolled again, once in two rounds, and counts as having MHQ4. The second roll stands.",
    pages: '100',
    uses: { everyRounds: 2 },
    hooks: { rerolls: 'initiative', countsAs: ['MHQ4'] },
  },
} as const satisfies Record<string, PilotAbility>;

/** No pilot can buy these: only a formation grants them. */
export const COMMAND_ABILITIES = {
  'Anti-Aircraft Specialists': {
    cost: 0,
    text: 'Its attacks are at −2 on a target in the air, and at +1 on any other.',
    pages: '102–109',
    suits: { label: 'units that do not fly on thrust', body: (type, motive) => !onThrust(type, motive) },
    offered: ['shooting', 'striking'],
    hooks: { toHit: ({ target }) => (target.airborne ? -2 : 1) },
  },
  'Communications Disruption': {
    cost: 0,
    text: 'Roll 1D6 in each round. On a 6, a random enemy formation has 4" less Move, or 1 less Thrust, for that round.',
    pages: '102–109',
    reminder: { at: ['initiative'] },
  },
} as const satisfies Record<string, PilotAbility>;
