import { EQUIPMENT_MODIFIERS } from '../abilities/modifiers.ts';
import { PAGES } from '../pages.ts';
import type { AllSwitches } from '../switches.ts';
import { type Part, part, table } from '../working.ts';

export const WOODS_DENSITIES = ['light', 'heavy', 'ultraHeavy'] as const;
export type WoodsDensity = (typeof WOODS_DENSITIES)[number];

/** Woods count once, the densest. The `lightWoods` switch settles whether exactly 6" of light woods block sight. */
export const WOODS = table<Record<WoodsDensity, { label: string; modifier: number; blocksAtInches: number }>>(
  'Woods',
  PAGES.attacks,
  {
    light: { label: 'Light woods', modifier: 1, blocksAtInches: 6 },
    heavy: { label: 'Heavy woods', modifier: 2, blocksAtInches: 4 },
    ultraHeavy: { label: 'Ultra-heavy woods', modifier: 3, blocksAtInches: 2 },
  },
);

export const STANCE_NAMES = ['dugIn', 'hitTheDeck', 'behindFriend'] as const;
export type Stance = (typeof STANCE_NAMES)[number];

export interface StanceRow {
  label: string;
  text: string;
  modifier: number;
  /** It takes the place of the movement modifier. */
  still: boolean;
}

export const STANCES = table<Record<Stance, StanceRow>>('Infantry cover (optional)', '139–140', {
  dugIn: {
    label: 'Dug in',
    text: 'After a round of digging, or in a fortified area. No TMM',
    modifier: 2,
    still: true,
  },
  hitTheDeck: {
    label: 'Hit the deck',
    text: 'As its whole move, until it moves again. No TMM',
    modifier: 1,
    still: true,
  },
  behindFriend: {
    label: 'Behind a friend',
    text: 'The shot crosses the base of a larger friend that it touches',
    modifier: 3,
    still: false,
  },
});

export const DARKNESS = table<Record<AllSwitches['darkness'], { label: string; modifier: number }>>(
  'Darkness',
  '62',
  {
    day: { label: 'Daylight', modifier: 0 },
    dusk: { label: 'Dusk or dawn', modifier: 1 },
    night: { label: 'Night', modifier: 2 },
    moonless: { label: 'Moonless night', modifier: 3 },
    pitchBlack: { label: 'Pitch black', modifier: 4 },
  },
);

export interface Modifier {
  label: string;
  value: number;
  group: 'cover' | 'attack' | 'attacker' | 'target';
  /** When it applies. */
  text: string;
  weaponsOnly: boolean;
}

function onAll(group: Modifier['group'], label: string, value: number, text: string): Modifier {
  return { label, value, group, text, weaponsOnly: false };
}

function onWeapons(group: Modifier['group'], label: string, value: number, text: string): Modifier {
  return { label, value, group, text, weaponsOnly: true };
}

/** Range, movement, heat, woods, STL, physical attacks, smoke and weather have tables of their own. */
export const MODIFIERS = table('Attack modifiers', PAGES.attacks, {
  partialCover: onAll('cover', 'Partial cover', 1, "The target is a 'Mech in partial cover"),
  hullDown: onAll('cover', 'Hull down', 1, 'The target is hull down, and not attacked from the rear'),
  indirect: onWeapons('attack', 'Indirect fire', 1, 'Woods and cover are judged from the spotter'),
  spotterAttacked: onWeapons('attack', 'Spotter attacked', 1, 'On top of indirect fire'),
  remoteSensor: onWeapons('attack', 'Remote sensor', 3, 'A remote sensor spots for indirect fire'),
  underWater: onWeapons('attack', 'Under water', 1, 'The attacker is submerged'),
  rearWeapons: onWeapons('attack', 'REAR weapons', 1, 'The attack uses the REAR values'),
  areaEffect: onWeapons('attack', 'Area effect', 1, 'The attack strikes an area'),
  spotting: onAll('attacker', 'Spotting', 1, 'The attacker also spots for indirect fire'),
  shield: EQUIPMENT_MODIFIERS.shield,
  fireControl: onWeapons('attacker', 'Fire Control', 2, 'For each Fire Control Hit'),
  industrial: onWeapons('attacker', 'No AFC', 1, 'The attacker is an IndustrialMech without AFC'),
  basicFireControl: onWeapons('attacker', 'BFC', 1, 'The attacker is a support vehicle with BFC'),
  noFireControl: onWeapons('attacker', 'No AFC or BFC', 2, 'The attacker is a support vehicle with neither'),
  conventionalInfantry: onAll('attacker', 'Conventional infantry', 3, "On an anti-'Mech attack"),
  largeAttacker: onAll('attacker', 'Large attacker', 1, 'A physical attack by a unit that is LG, VLG or SLG'),
  guarded: onAll(
    'target',
    'Battle armor aboard',
    3,
    "An anti-'Mech attack on a unit that carries battle armor",
  ),
  large: onAll('target', 'Large target', -1, 'The target is LG, VLG or SLG'),
  battleArmor: onAll('target', 'Battle armor', 1, 'The target is battle armor'),
  protoMech: onAll('target', 'ProtoMech', 1, 'The target is a ProtoMech'),
  airborne: onAll('target', 'Airborne', 1, 'The target is an airborne VTOL or WiGE'),
  mimetic: EQUIPMENT_MODIFIERS.mimetic,
  lightMimetic: EQUIPMENT_MODIFIERS.lightMimetic,
});

export type ModifierName = keyof typeof MODIFIERS.rows;

export const ATTACK_NOTES = table('Attacking', PAGES.attacks, {
  formula: "Target number = Skill + range + attacker's movement + target's movement + terrain + other.",
  roll: '2D6 equal to it or higher hits. A number of 2 or less always hits, and one over 12 always misses.',
  noDamage: 'A unit cannot attack at a range where its damage is 0, or beyond Long.',
  contact: 'Only infantry may shoot a unit in base contact.',
  woods: 'Woods count once, the densest. The worst smoke counts as well.',
  fullHullDown:
    "A hull-down unit has no movement modifier and no partial cover. A 'Mech's own damage is 1 less, but at least 0*; a ProtoMech's is halved, rounding down; a vehicle fires only its turret.",
  heat: "Heat adds its level to the unit's weapon attacks.",
  features:
    'Terrain, buildings and objectives are immobile targets. Damage comes straight off their TF or CF.',
  damage:
    "Damage is the value for the range, then overheat, then +1 for a rear hit (not on infantry), then the target's defences: those that halve or double before those that subtract.",
  water:
    'Under water the ranges end at 3", 12" and 21". A submerged unit takes half damage, except from ENE and TOR, and one more critical roll; with no armor left it is destroyed. From above, only TOR reaches it.',
  light:
    'Every BattleMech has a searchlight, as has any unit with SRCH. Darkness does not count against a target within 2" of one that is lit.',
  minimal: 'With 0*, a hit rolls 1D6 and deals 1 on 4 or more.',
  overheat:
    'Declare overheat before rolling, up to OV and the room on the heat scale. It adds damage at Short and Medium, and heat whether it hits or not.',
});

export function modifier(name: ModifierName, times = 1): Part {
  const { label, value } = MODIFIERS.rows[name];
  return part(label, value * times);
}
