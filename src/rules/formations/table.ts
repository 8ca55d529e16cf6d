/** The formations, and what each one grants. `requirements.ts` has what each one asks for. */

import type { HeldAbilityName } from '../pilots/table.ts';
import { table } from '../working.ts';

/** With fewer units than this, before play or during it, a formation has no bonus. */
export const LEAST_UNITS = 3;

/** Besides its commander, a force may have a sub-commander for so many units that are not infantry. */
export const UNITS_FOR_EACH_SUBCOMMANDER = 6;

/** What a group of units is called when it is no lance. The rules are the same for all. */
export const LANCE_KINDS = ['star', 'levelII'] as const;
export type LanceKind = (typeof LANCE_KINDS)[number];

/** How many units get something: a share of the formation, or a number. `threeQuarters` rounds to the nearest. */
export type Holders = 'all' | 'halfDown' | 'halfUp' | 'threeQuarters' | number;

/** Abilities that some of a formation's units get for nothing. */
export interface Grant {
  /** With several, the formation picks one for the whole game, unless `eachPicks` says otherwise. */
  abilities: readonly HeldAbilityName[];
  holders: Holders;
  /** Each holder picks so many for itself. */
  eachPicks?: number;
  /** The holders are named anew at the start of every round, and a share is of the units that are left. */
  eachRound?: true;
  /** Only these units may hold it. */
  only?: 'thrustUpTo9' | 'transportRole';
  /** A unit that holds the grant before this one cannot hold this one, and their picks must differ. */
  apart?: true;
}

export interface Bonus {
  /** For a player to read. */
  text: string;
  grants: readonly Grant[];
  /** Rerolls as with Lucky, which the formation shares: one for each unit and `extra`. `mostEach` counts a unit's own Lucky too. */
  pool?: { extra: number; mostEach: number };
  /** Its commander gets this. If it has that already, its force has +1 Initiative. */
  commanderGets?: HeldAbilityName;
  /** These units copy the abilities of another formation, which is named before play. */
  copies?: Holders;
}

export interface Formation {
  bonus: Bonus;
  /** It is made up of aerospace units. */
  squadron?: true;
}

const BATTLE: Bonus = {
  text: 'The units share as many rerolls of failed attacks as there are units, plus 2. No unit rerolls more than 4 times in a game.',
  grants: [],
  pool: { extra: 2, mostEach: 4 },
};

const ASSAULT: Bonus = {
  text: 'Pick Demoralizer or Multi-Tasker for the game. Each round, half the units that are left get it, rounded down.',
  grants: [{ abilities: ['Demoralizer', 'Multi-Tasker'], holders: 'halfDown', eachRound: true }],
};

const FAST_ASSAULT: Bonus = {
  text: `${ASSAULT.text} Any 2 get Stand-Aside for that round too.`,
  grants: [...ASSAULT.grants, { abilities: ['Stand-Aside'], holders: 2, eachRound: true }],
};

const STRIKER: Bonus = {
  text: 'Three quarters of the units get Speed Demon.',
  grants: [{ abilities: ['Speed Demon'], holders: 'threeQuarters' }],
};

function eachRound(ability: Grant['abilities'][number]): Bonus {
  return {
    text: `Each round, half the units that are left get ${ability}, rounded down.`,
    grants: [{ abilities: [ability], holders: 'halfDown', eachRound: true }],
  };
}

const SCOUTING = ["Eagle's Eyes", 'Forward Observer', 'Maneuvering Ace'] as const;
const SCOUTING_TEXT = "Eagle's Eyes, Forward Observer or Maneuvering Ace";

const RECON: Bonus = {
  text: `All the units get the same one of ${SCOUTING_TEXT}.`,
  grants: [{ abilities: SCOUTING, holders: 'all' }],
};

const LIGHT_RECON: Bonus = {
  text: `Each unit picks ${SCOUTING_TEXT}.`,
  grants: [{ abilities: SCOUTING, holders: 'all', eachPicks: 1 }],
};

const HEAVY_RECON: Bonus = {
  text: `Half the units, rounded up, get the same one of ${SCOUTING_TEXT}.`,
  grants: [{ abilities: SCOUTING, holders: 'halfUp' }],
};

const PURSUIT: Bonus = {
  text: 'Three quarters of the units get Blood Stalker. Together they may stalk a whole enemy formation, until it is destroyed.',
  grants: [{ abilities: ['Blood Stalker'], holders: 'threeQuarters' }],
};

const COMMAND: Bonus = {
  text: "Half the units, rounded up, each pick Antagonizer, Blood Stalker, Combat Intuition, Eagle's Eyes, Marksman or Multi-Tasker. The commander gets Tactical Genius, or +1 Initiative if it has that already.",
  grants: [
    {
      abilities: [
        'Antagonizer',
        'Blood Stalker',
        'Combat Intuition',
        "Eagle's Eyes",
        'Marksman',
        'Multi-Tasker',
      ],
      holders: 'halfUp',
      eachPicks: 1,
    },
  ],
  commanderGets: 'Tactical Genius',
};

const SUPPORT: Bonus = {
  text: 'Name another formation before play. Half the units, rounded down, get its abilities, but never Tactical Genius. From a Battle formation they get Lucky 1.',
  grants: [],
  copies: 'halfDown',
};

const INTERCEPTOR: Bonus = {
  text: 'Every unit with Thrust 9 or less gets Speed Demon, and any 2 get Range Master at Long.',
  grants: [
    { abilities: ['Speed Demon'], holders: 'all', only: 'thrustUpTo9' },
    { abilities: ['Range Master: Long'], holders: 2 },
  ],
};

const SUPERIORITY: Bonus = {
  text: 'Half the units, rounded down, each pick 2 of Blood Stalker, Ride the Wash and Hot Dog.',
  grants: [{ abilities: ['Blood Stalker', 'Ride the Wash', 'Hot Dog'], holders: 'halfDown', eachPicks: 2 }],
};

const GROUND_ATTACK = ['Golden Goose', 'Ground-Hugger', 'Hot Dog', 'Shaky Stick'] as const;

const AIR_FIRE_SUPPORT: Bonus = {
  text: 'Two pairs of units each get a different one of Golden Goose, Ground-Hugger, Hot Dog and Shaky Stick.',
  grants: [
    { abilities: GROUND_ATTACK, holders: 2 },
    { abilities: GROUND_ATTACK, holders: 2, apart: true },
  ],
};

const STRIKE: Bonus = {
  text: 'Up to half the units, rounded down, get Speed Demon. The others get Golden Goose.',
  grants: [
    { abilities: ['Speed Demon'], holders: 'halfDown' },
    { abilities: ['Golden Goose'], holders: 'all', apart: true },
  ],
};

const ELECTRONIC_WARFARE: Bonus = {
  text: 'Communications Disruption: roll 1D6 each round. On a 6, a random enemy formation loses 4" of Move, or 1 Thrust, for that round. Ground units lose it only while one of the squadron is over the table.',
  grants: [{ abilities: ['Communications Disruption'], holders: 'all' }],
};

const TRANSPORT: Bonus = {
  text: 'All the Transports get the same one of Dust-Off, Ride the Wash or Wind Walker.',
  grants: [
    { abilities: ['Dust-Off', 'Ride the Wash', 'Wind Walker'], holders: 'all', only: 'transportRole' },
  ],
};

const ROWS = {
  Battle: { bonus: BATTLE },
  'Light Battle': { bonus: BATTLE },
  'Medium Battle': { bonus: BATTLE },
  'Heavy Battle': { bonus: BATTLE },
  Assault: { bonus: ASSAULT },
  'Fast Assault': { bonus: FAST_ASSAULT },
  Striker: { bonus: STRIKER },
  'Light Striker': { bonus: STRIKER },
  'Heavy Striker': { bonus: STRIKER },
  Fire: { bonus: eachRound('Sniper') },
  'Fire Support': { bonus: eachRound('Oblique Attacker') },
  'Artillery Fire': { bonus: eachRound('Oblique Artilleryman') },
  'Direct Fire': { bonus: eachRound('Weapon Specialist') },
  'Anti-Air': { bonus: eachRound('Anti-Aircraft Specialists') },
  Recon: { bonus: RECON },
  'Light Recon': { bonus: LIGHT_RECON },
  'Heavy Recon': { bonus: HEAVY_RECON },
  Pursuit: { bonus: PURSUIT },
  Probe: { bonus: PURSUIT },
  Sweep: { bonus: PURSUIT },
  Command: { bonus: COMMAND },
  'Vehicle Command': { bonus: COMMAND },
  Support: { bonus: SUPPORT },
  'Interceptor Squadron': { bonus: INTERCEPTOR, squadron: true },
  'Aerospace Superiority Squadron': { bonus: SUPERIORITY, squadron: true },
  'Fire Support Squadron': { bonus: AIR_FIRE_SUPPORT, squadron: true },
  'Strike Squadron': { bonus: STRIKE, squadron: true },
  'Electronic Warfare Squadron': { bonus: ELECTRONIC_WARFARE, squadron: true },
  'Transport Squadron': { bonus: TRANSPORT, squadron: true },
} satisfies Record<string, Formation>;

export type FormationName = keyof typeof ROWS;

export const FORMATION_NAMES = Object.keys(ROWS) as FormationName[];
export const FORMATIONS = table<Record<FormationName, Formation>>('Formations', '115–123', ROWS);

/** How many of so many units hold a grant. For one that is given each round, count only those that are left. */
export function holdersAmong(holders: Holders, units: number): number {
  if (units < LEAST_UNITS) return 0;
  if (typeof holders === 'number') return Math.min(holders, units);
  const shares = {
    all: units,
    halfDown: Math.floor(units / 2),
    halfUp: Math.ceil(units / 2),
    threeQuarters: Math.round(units * 0.75),
  };
  return shares[holders];
}

/** The rerolls that a formation of so many units starts with. */
export function rerollPool(formation: FormationName, units: number): number {
  const { pool } = FORMATIONS.rows[formation].bonus;
  return pool && units >= LEAST_UNITS ? units + pool.extra : 0;
}
