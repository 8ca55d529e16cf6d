/** Jeff's BattleTech Tools stores a pilot's abilities by number. */

import { textOf } from '../input/json.ts';

function levels(title: string): string[] {
  return [1, 2, 3, 4].map((level) => `${title} ${level}`);
}

const TERRAINS = [
  'Drag Racer',
  'Forest Ranger',
  'Frogman',
  'Mountaineer',
  'Nightwalker',
  'Sea Monster',
  'Swamp Beast',
];

/** In the order of their numbers. 0 is an empty slot. */
const NAMES = [
  '',
  'Animal Mimicry',
  'Antagonizer',
  'Blood Stalker',
  'Cluster Hitter',
  'Combat Intuition',
  'Cross-Country',
  'Demoralizer',
  'Dodge',
  'Dust-Off',
  "Eagle's Eyes",
  'Environmental Specialist',
  'Fist Fire',
  ...levels('Float Like a Butterfly'),
  'Forward Observer',
  'Golden Goose',
  'Ground-Hugger',
  'Headhunter',
  'Heavy Lifter',
  'Hopper',
  'Hot Dog',
  'Human TRO',
  'Iron Will',
  'Jumping Jack',
  ...levels('Lucky'),
  'Maneuvering Ace',
  'Marksman',
  'Melee Master',
  'Melee Specialist',
  'Multi-Tasker',
  'Natural Grace',
  'Oblique Artilleryman',
  'Oblique Attacker',
  'Range Master',
  'Ride the Wash',
  'Sandblaster',
  'Shaky Stick',
  'Sharpshooter',
  'Slugger',
  'Sniper',
  'Speed Demon',
  'Stand-Aside',
  'Street Fighter',
  'Sure-Footed',
  'Swordsman',
  'Tactical Genius',
  ...TERRAINS.map((terrain) => `Terrain Master: ${terrain}`),
  'Weapon Specialist',
  'Wind Walker',
  'Zweihander',
  'Light Horseman',
  'Heavy Horse',
  'Foot Cavalry',
  'Urban Guerrilla',
  'Goshen Grad',
];

/** The names, as a list. An edited file may have a name in place of a number. */
export function jeffsAbilities(ids: unknown): string {
  return (Array.isArray(ids) ? ids : [ids])
    .map((id) => textOf(id).trim())
    .map((id) => (/^\d+$/.test(id) ? (NAMES[Number(id)] ?? `Jeff's ability no. ${id}`) : id))
    .join(',');
}
