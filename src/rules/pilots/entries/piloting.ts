import { familyOf } from '../../card/card.ts';
import type { PilotAbility, PilotHooks } from '../pilotAbility.ts';
import { MECHS, ON_THE_GROUND, ofTypes, onThrust, RIDERS, WALKERS } from './suited.ts';

const WOODS = { lightWoods: 1, heavyWoods: 1, ultraHeavyWoods: 1 } as const;
const TREES = { ...WOODS, lightJungle: 1, heavyJungle: 1, ultraHeavyJungle: 1 } as const;

/** +1 to hit it, when the table says that it stands in its own terrain. */
function coverIn(label: string): PilotHooks {
  return { asks: { of: 'target', label, when: () => true }, toHitIt: (_, chosen) => Number(chosen) };
}

export const PILOTING = {
  'Cross-Country': {
    cost: 2,
    text: 'It may enter woods, rough, rubble and water 1" deep that would bar it, for twice what a \'Mech pays.',
    pages: '93',
    suits: {
      label: 'ground vehicles',
      body: (type, motive) =>
        familyOf(type) === 'vehicle' && !onThrust(type, motive) && !['v', 'n', 's'].includes(motive),
    },
    offered: ['moving'],
    hooks: { traits: ['crossCountry'] },
  },
  'Environmental Specialist': {
    cost: 2,
    text: 'In one kind of weather, light or air that it picks, the to-hit modifier is 1 less and the cost in Move 2" less.',
    pages: '95',
    picks: ['Rain', 'Snow', 'Wind', 'Darkness', 'Fog', 'Atmosphere'],
    reminder: {
      at: ['movement'],
      text: 'Its condition costs it 2" less Move. For fog or atmosphere, take 1 off the to-hit modifier by hand.',
    },
    offered: ['shooting'],
    hooks: {
      atHomeIn: {
        Rain: ['Rain', 'Torrential rain'],
        Snow: ['Snow', 'Blizzard'],
        Wind: ['Wind'],
        Darkness: ['Dusk or dawn', 'Night', 'Moonless night', 'Pitch black'],
      },
    },
  },
  'Foot Cavalry': {
    cost: 1,
    text: 'It has 2" more Move, saves 1" an inch in woods, jungle, rough, rubble and buildings, and climbs at half the cost.',
    pages: '101',
    suits: {
      label: 'conventional infantry on foot',
      body: (type, motive) => type === 'CI' && motive === 'f',
    },
    offered: ['moving'],
    hooks: { move: { inches: 2 }, saves: { ...TREES, rough: 1, rubble: 1 }, traits: ['halfClimb'] },
  },
  'Heavy Lifter': {
    cost: 1,
    text: 'It lifts cargo one Size larger than usual. A load more than 3 Sizes below its own costs 2" of Move instead of half.',
    pages: '97',
    suits: MECHS,
    reminder: { at: ['movement'] },
  },
  Hopper: {
    cost: 1,
    text: 'Its first MP Hit is marked, but slows it not at all.',
    pages: '97',
    suits: MECHS,
    hooks: { traits: ['shrugsOffMpHit'] },
  },
  'Hot Dog': {
    cost: 2,
    text: 'Its heat counts as 1 less, so it runs on at 4 and shuts down at 5.',
    pages: '97',
    suits: ofTypes("'Mechs and aerospace fighters", 'BM', 'IM', 'AF'),
    offered: ['shooting'],
    hooks: { traits: ['heatTolerant'] },
  },
  'Light Horseman': {
    cost: 2,
    text: 'It has 2" more Move, and saves 1" an inch in woods and rough.',
    pages: '101',
    suits: RIDERS,
    offered: ['moving'],
    hooks: { move: { inches: 2 }, saves: { ...WOODS, rough: 1 } },
  },
  'Maneuvering Ace': {
    cost: 2,
    text: 'It saves 1" an inch in woods and jungle. An aerospace unit takes +1 on Control Rolls instead of +2.',
    pages: '97',
    offered: ['moving'],
    hooks: { saves: TREES, easesControl: 1 },
  },
  'Natural Grace': {
    cost: 3,
    text: 'It fires in every direction, though it can still be hit from the rear. It saves 1" an inch in ultra-heavy woods or jungle and in buildings.',
    pages: '98',
    suits: WALKERS,
    reminder: { at: ['attack'], text: 'It fires in every direction.' },
    offered: ['moving'],
    hooks: { saves: { ultraHeavyWoods: 1, ultraHeavyJungle: 1 } },
  },
  'Speed Demon': {
    cost: 2,
    text: 'It has 2" more ground Move and sprints 4" further, with the same TMM. An aerospace unit has 1 more Thrust.',
    pages: '99',
    hooks: { move: { inches: 2, sprintInches: 4, thrust: 1 } },
  },
  'Stand-Aside': {
    cost: 1,
    text: 'It may pass through an enemy for 1" more, and ignores Zones of Control.',
    pages: '99',
    reminder: { at: ['movement'] },
  },
  'Sure-Footed': {
    cost: 2,
    text: 'A move wholly on paving or ice gains 2", and a sprint 4". Its skid rolls are at −2.',
    pages: '100',
    suits: WALKERS,
    hooks: { paved: { inches: 2, sprintInches: 4 } },
  },
  'Terrain Master: Drag Racer': {
    cost: 1,
    text: 'A move wholly on paving or ice gains 4", and a sprint 6", besides the 2" that paving gives. Its skid rolls are at −2.',
    pages: '100',
    suits: {
      label: 'tracked and wheeled combat vehicles',
      body: (type, motive) => type === 'CV' && ['t', 'w', 'w(b)', 'w(m)'].includes(motive),
    },
    hooks: { paved: { inches: 4, sprintInches: 6 } },
  },
  'Terrain Master: Forest Ranger': {
    cost: 3,
    text: 'It saves 1" an inch in woods and jungle, and attacks on it are at +1 when it ends its move there.',
    pages: '100',
    suits: ON_THE_GROUND,
    offered: ['shotAt', 'struck', 'moving'],
    hooks: { saves: TREES, ...coverIn('It stands in woods or jungle') },
  },
  'Terrain Master: Frogman': {
    cost: 3,
    text: 'It saves 1" an inch while wholly under water.',
    pages: '100',
    suits: WALKERS,
    offered: ['moving'],
    hooks: { saves: { deepWater: 1 } },
  },
  'Terrain Master: Mountaineer': {
    cost: 3,
    text: 'It saves 1" an inch on climbs, in rough and in rubble.',
    pages: '100',
    suits: ON_THE_GROUND,
    offered: ['moving'],
    hooks: { saves: { climb: 1, rough: 1, rubble: 1 } },
  },
  'Terrain Master: Nightwalker': {
    cost: 3,
    text: 'Darkness does not hinder it, so it needs no lights.',
    pages: '100',
    suits: ON_THE_GROUND,
    offered: ['shooting', 'striking'],
    hooks: { traits: ['nightSight'] },
  },
  'Terrain Master: Sea Monster': {
    cost: 3,
    text: 'It saves 1" an inch in water and takes no modifier for firing under it. In water 1" to 2" deep, attacks on it are at +1.',
    pages: '101',
    suits: ON_THE_GROUND,
    offered: ['shooting', 'shotAt', 'struck', 'moving'],
    hooks: {
      saves: { shallowWater: 1, deepWater: 1 },
      toHit: ({ attacker, physical }) => (attacker.submerged && !physical ? -1 : 0),
      ...coverIn('It stands in water 1" to 2" deep'),
    },
  },
  'Terrain Master: Swamp Beast': {
    cost: 3,
    text: 'It saves 1" an inch in swamp. In mud or swamp it never bogs down, and attacks on it are at +1.',
    pages: '101',
    suits: ON_THE_GROUND,
    reminder: {
      at: ['movement'],
      text: 'It saves 1" an inch in swamp, and never bogs down there or in mud.',
    },
    offered: ['shotAt', 'struck'],
    hooks: coverIn('It stands in mud or swamp'),
  },
  'Urban Guerrilla': {
    cost: 1,
    text: 'In a building, rough or rubble, or on paving, attacks on it are at +1 and deal 1 less. Once in an urban game it calls up local infantry.',
    pages: '101',
    suits: ofTypes('infantry', 'CI', 'BA'),
    uses: { count: 1 },
    reminder: {
      at: ['end'],
      text: 'In an urban game it may place a new CI within 6": Move 2"f, armor 1, structure 1, damage 1/0/0, and a Skill 2 worse than its own.',
    },
    offered: ['shotAt', 'struck'],
    hooks: {
      ...coverIn('It is in a building, rough or rubble, or on paving'),
      takesLess: (_, chosen) => Number(chosen),
    },
  },
} as const satisfies Record<string, PilotAbility>;
