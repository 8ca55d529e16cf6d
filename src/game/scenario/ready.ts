/** The scenarios that come with the app. */
import type { Terrain } from '../../rules/fire/terrain.ts';
import { BLANK_SCENARIO, zoneAlong } from './data.ts';
import type { RoleData, Scenario } from './schemas.ts';
import type { Edge } from './state.ts';

type Piece = Scenario['pieces'][number];

const LARGE = { width: 72, depth: 48 };
const SMALL = { width: 48, depth: 36 };

function fromEdge(size: Scenario['size'], edge: Edge, name: string, briefing: string): RoleData {
  return { name, briefing, edge, zones: [zoneAlong(size, edge)] };
}

function ground(label: string, terrain: Terrain, x: number, y: number): Piece {
  return { label, terrain, at: { x, y } };
}

function site(label: string, terrain: Terrain | null, tf: number, side: number, x: number, y: number): Piece {
  return { label, terrain, tf, objective: true, side, at: { x, y } };
}

const RAID: Scenario = {
  ...BLANK_SCENARIO,
  title: 'Raid on the Dishes',
  summary: 'Knock out three radar dishes before the relief column arrives.',
  notes:
    'Three dishes on a ridge watch every approach to the planet. The landing is set for dawn, and they must be blind by then.',
  size: LARGE,
  roundLimit: 8,
  deploys: true,
  sides: [
    fromEdge(
      LARGE,
      'south',
      'Raiders',
      'Wreck the dishes. The garrison is dug in facing you, so get round it if you can: hull down is no help against a shot from the rear.',
    ),
    {
      name: 'Garrison',
      briefing:
        'Set up two thirds of your force on the ridge, hull down. Each unit stays hull down until it first moves. The rest is on its way from the north.',
      edge: 'north',
      zones: [{ x: 8, y: 27, width: 56, depth: 16 }],
      hullDown: true,
    },
  ],
  pieces: [
    site('West dish', null, 60, 1, 18, 36),
    site('Main dish', null, 60, 1, 36, 39),
    site('East dish', null, 60, 1, 54, 36),
    ground('Copse', 'lightWoods', 14, 18),
    ground('Thicket', 'heavyWoods', 52, 17),
  ],
  objectives: [
    { kind: 'destroy', name: 'the dishes', points: 3, side: 0, pieces: [0, 1, 2], winsAt: 3 },
    { kind: 'protect', name: 'the dishes', points: 3, side: 1, pieces: [0, 1, 2] },
  ],
  arrivals: [{ side: 1, round: 4, name: 'The relief column' }],
};

const FIREBREAK: Scenario = {
  ...BLANK_SCENARIO,
  title: 'Firebreak',
  summary: 'A dry forest, a rising wind, and three sheds of fuel downwind.',
  notes:
    'It has not rained for months. The sheds lie inside a berm and cannot be attacked: only a fire that spreads to them brings them down. The wind is rolled again after every round.',
  size: SMALL,
  wind: { direction: 'north', force: 2 },
  conditions: ['hot'],
  fire: true,
  shiftingWind: true,
  roundLimit: 10,
  deploys: true,
  sides: [
    fromEdge(
      SMALL,
      'south',
      'Torches',
      'Light the woods upwind of the sheds, and keep the wardens away from the flames. When the wind turns, start again from the new side.',
    ),
    {
      name: 'Wardens',
      briefing:
        'Keep the fire from the sheds. Shoot or cut down the trees in its path, and bring infantry to fight it. Smoke hides you as well as them.',
      edge: 'north',
      zones: [{ x: 4, y: 28, width: 40, depth: 8 }],
    },
  ],
  pieces: [
    site('West shed', 'lightBuilding', 6, 1, 10, 23),
    site('Big shed', 'lightBuilding', 8, 1, 24, 25),
    site('East shed', 'lightBuilding', 6, 1, 38, 23),
    ground('Pines', 'lightWoods', 10, 18),
    ground('Old wood', 'heavyWoods', 24, 20),
    ground('Birches', 'lightWoods', 38, 18),
    ground('Scrub', 'lightWoods', 24, 13),
  ],
  objectives: [
    { kind: 'destroy', name: 'the sheds', points: 4, side: 0, pieces: [0, 1, 2], winsAt: 2 },
    { kind: 'protect', name: 'the sheds', points: 3, side: 1, pieces: [0, 1, 2] },
  ],
  victory: { lastSide: false },
};

const HIGH_GROUND: Scenario = {
  ...BLANK_SCENARIO,
  title: 'High Ground',
  summary: 'A hill and two crossings. Hold more of them, for longer.',
  notes:
    'Whoever sits on the hill commands the river for miles. A side holds a marker when it has a unit within 2" of it and the enemy has none.',
  size: LARGE,
  roundLimit: 8,
  sides: [
    fromEdge(
      LARGE,
      'south',
      'Vanguard',
      'Get there first. The hill is worth both crossings together, but it is in sight of every gun on the table.',
    ),
    fromEdge(
      LARGE,
      'north',
      'River Guard',
      'One unit beside a marker is enough to deny it. Make them spread out, and then take the hill.',
    ),
  ],
  objectives: [
    { kind: 'hold', name: 'the hill', points: 2, at: { x: 36, y: 24 } },
    { kind: 'hold', name: 'the ford', points: 1, at: { x: 12, y: 24 } },
    { kind: 'hold', name: 'the bridge', points: 1, at: { x: 60, y: 24 } },
  ],
  victory: { points: 15 },
};

const BLACK_BOX: Scenario = {
  ...BLANK_SCENARIO,
  title: 'The Black Boxes',
  summary: 'Race to a crashed courier, and carry its recorders home.',
  notes:
    'A courier came down between the lines with three recorders aboard. A unit that ends its move at the wreck, or at a dropped recorder, picks one up. It cannot jump or sprint with it, and drops it when destroyed.',
  size: SMALL,
  roundLimit: 10,
  sides: [
    fromEdge(
      SMALL,
      'west',
      'Recovery team',
      'Those recorders hold your codes. Bring two of them back to your edge.',
    ),
    fromEdge(
      SMALL,
      'east',
      'Salvagers',
      'Somebody will pay well for what is on them. Fast units fetch, and heavy ones guard the way back.',
    ),
  ],
  pieces: [ground('North wood', 'lightWoods', 20, 29), ground('South wood', 'lightWoods', 28, 7)],
  objectives: [
    { kind: 'carry', name: 'the recorders', points: 5, most: 3, winsAt: 2, at: { x: 24, y: 18 } },
    {
      kind: 'hold',
      name: 'the wreck',
      points: 2,
      atEnd: true,
      note: 'A side holds it when only its units are within 2".',
    },
  ],
};

const RECONNAISSANCE: Scenario = {
  ...BLANK_SCENARIO,
  title: 'A Look Around',
  summary: 'Scan four buildings, and get out again with what you know.',
  notes:
    'Something is being built in the mining town. A unit scans a building by spending its Combat Phase in contact with it, in place of attacking. Each building counts once.',
  size: SMALL,
  roundLimit: 9,
  deploys: true,
  sides: [
    fromEdge(
      SMALL,
      'south',
      'Scouts',
      'Look into every building, and leave the way that you came. Do not stay to fight: there are more of them on the road.',
    ),
    {
      name: 'Town watch',
      briefing:
        'Set up half your force in the town. The patrol has been called back. Every scout that you bring down is one that tells no tales.',
      edge: 'north',
      zones: [{ x: 6, y: 18, width: 36, depth: 16 }],
    },
  ],
  pieces: [
    ground('Smelter', 'heavyBuilding', 11, 22),
    ground('Hangar', 'mediumBuilding', 20, 30),
    ground('Office', 'lightBuilding', 28, 21),
    ground('Pithead', 'mediumBuilding', 37, 29),
  ],
  objectives: [
    { kind: 'scan', name: 'the buildings', points: 4, side: 0, most: 4 },
    {
      kind: 'leave',
      name: 'scouts',
      points: 2,
      side: 0,
      most: 3,
      edge: 'south',
      note: 'Only after at least one scan.',
    },
    { kind: 'kills', name: 'scouts', points: 1, side: 1, value: 'type' },
  ],
  arrivals: [{ side: 1, round: 3, name: 'The patrol', edge: 'east' }],
  victory: { lastSide: false },
};

const BREAKOUT: Scenario = {
  ...BLANK_SCENARIO,
  title: 'Breakout',
  summary: 'A surrounded force runs the length of the table.',
  notes:
    'The ring has closed, and the only road out runs east. The cordon brings three quarters as many points as the column.',
  size: LARGE,
  roundLimit: 9,
  deploys: true,
  sides: [
    fromEdge(
      LARGE,
      'west',
      'Column',
      'Get six units off the east edge. Stop only for what is in your way, since the pursuit is close behind.',
    ),
    {
      name: 'Cordon',
      briefing: 'Set up all but one lance across the road, and slow them down. That lance is on their heels.',
      edge: 'east',
      zones: [{ x: 40, y: 0, width: 14, depth: 48 }],
    },
  ],
  pieces: [ground('Orchard', 'lightWoods', 26, 36), ground('Farm', 'mediumBuilding', 30, 14)],
  objectives: [
    { kind: 'leave', points: 5, side: 0, edge: 'east', winsAt: 6, note: 'A crippled unit does not count.' },
    { kind: 'kills', points: 1, side: 1, value: 'type' },
  ],
  arrivals: [{ side: 1, round: 4, name: 'The pursuit', edge: 'west' }],
  victory: { lastSide: false },
};

const HEADHUNT: Scenario = {
  ...BLANK_SCENARIO,
  title: 'Old Scores',
  summary: 'Two commanders with a grudge. It ends when one of them falls.',
  notes:
    'They trained together, and have not spoken since. Before the battle each side shows the other which unit its commander rides in. That unit may not leave the table.',
  size: SMALL,
  roundLimit: 10,
  sides: [
    fromEdge(
      SMALL,
      'south',
      'Loyalists',
      'Find the turncoat and finish this. Keep an escort close: they have the same orders.',
    ),
    fromEdge(
      SMALL,
      'north',
      'Turncoats',
      'Without their colonel they will go home. Draw the escort off, and then strike.',
    ),
  ],
  pieces: [
    ground('Chapel', 'mediumBuilding', 24, 18),
    ground('Yews', 'heavyWoods', 10, 20),
    ground('Elms', 'lightWoods', 38, 16),
  ],
  objectives: [
    { kind: 'commander', points: 15, most: 1, winsAt: 1 },
    { kind: 'kills', points: 1, value: 'type' },
  ],
};

const SEALED_ORDERS: Scenario = {
  ...BLANK_SCENARIO,
  title: 'Sealed Orders',
  summary: 'An even fight, in which each side has a target that the other must guess.',
  notes:
    'Each side has three stores behind its line, and spies have told the enemy which one matters. The app draws each target by lot and shows it to that side alone. Hold back a third of each force until round 3.',
  size: LARGE,
  roundLimit: 8,
  deploys: true,
  sides: [
    fromEdge(
      LARGE,
      'south',
      'Southern army',
      'Destroy what you can of their force, and the store in your orders. Threaten the other two, so that they cannot tell which it is.',
    ),
    fromEdge(
      LARGE,
      'north',
      'Northern army',
      'Your orders name one of their stores. Watch where their weight falls, and you will know which of yours to guard.',
    ),
  ],
  pieces: [
    site('Fuel', 'mediumBuilding', 15, 0, 14, 13),
    site('Shells', 'mediumBuilding', 15, 0, 36, 13),
    site('Spares', 'mediumBuilding', 15, 0, 58, 13),
    site('Radio', 'mediumBuilding', 15, 1, 14, 35),
    site('Armory', 'mediumBuilding', 15, 1, 36, 35),
    site('Workshop', 'mediumBuilding', 15, 1, 58, 35),
  ],
  objectives: [
    { kind: 'kills', points: 1, value: 'points' },
    {
      kind: 'destroy',
      name: 'their vital store',
      points: 75,
      side: 0,
      pieces: [3, 4, 5],
      secret: true,
      drawOne: true,
    },
    {
      kind: 'destroy',
      name: 'their vital store',
      points: 75,
      side: 1,
      pieces: [0, 1, 2],
      secret: true,
      drawOne: true,
    },
  ],
  arrivals: [
    { side: 0, round: 3, name: 'The second wave' },
    { side: 1, round: 3, name: 'The second wave' },
  ],
};

export const READY_SCENARIOS: readonly Scenario[] = [
  RAID,
  FIREBREAK,
  HIGH_GROUND,
  BLACK_BOX,
  RECONNAISSANCE,
  BREAKOUT,
  HEADHUNT,
  SEALED_ORDERS,
];
