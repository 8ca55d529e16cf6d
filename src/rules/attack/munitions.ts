/** The alternate munitions (pp. 86, 143–150). Each is one entry, and the engine names none of them. */

import type { SpecialCode } from '../abilities/table.ts';
import { familyOf, tracksHeat } from '../card/card.ts';
import type { SmokeDensity } from '../fire/smoke.ts';
import { PAGES } from '../pages.ts';
import { isAerospace } from '../unit/facts.ts';
import { isMarked, type UnitMarker } from '../unit/markers.ts';
import { table } from '../working.ts';
import type { Engagement, RangeBand } from './attack.ts';
import { movementModifier } from './movement.ts';

/** A shot, with the value at this range of the special that fires the munition. 0* counts as no points. */
export interface LoadedShot extends Engagement {
  points: number;
  /** This is the longest range at which that special deals damage. */
  atLongest: boolean;
}

/** What a munition leaves on the table. */
export type Placed =
  | { key: 'smoke'; density: SmokeDensity }
  /** A minefield goes off on `triggersOn` or more. After a miss it lies 2" away, in a random direction. */
  | { key: 'minefield'; density: number; triggersOn: number; scattered: boolean }
  | { key: 'minesCleared'; density: number };

export interface Munition {
  label: string;
  text: string;
  /** The specials that can fire it. */
  weapons: readonly SpecialCode[];
  upTo?: RangeBand;
  toHit?: number;
  /** The modifier for darkness, from the usual one. */
  darkness?: (modifier: number) => number;
  /** What it adds to the damage value. */
  damage?: (shot: LoadedShot) => number;
  /** Heat that it deals as HT does. */
  heat?: (shot: LoadedShot) => number;
  /** A miss by this much at most still deals the special's value. */
  nearMiss?: (shot: LoadedShot) => number;
  /** A hit rolls 2D6 for a critical roll of its own. */
  pierces?: (shot: LoadedShot) => boolean;
  extraCritical?: (shot: LoadedShot) => boolean;
  marker?: (shot: LoadedShot) => UnitMarker | null;
  /** It may be fired at a point on the ground, which it does not damage. */
  atPoint?: (shot: LoadedShot, hit: boolean) => Placed | null;
  lightsFire?: true;
  /** The rules for fire and smoke bring it along, even in a game without alternate munitions. */
  ofFire?: true;
  /** The player chooses how many points become heat. */
  choosesHeat?: true;
  /** What the players do after a hit or a miss. */
  byHand?: { hit?: string; miss?: string };
}

/** The least 2D6 on which a piercing round earns its critical roll. */
export const PIERCING_NEEDS = 10;

const MISSILES: readonly SpecialCode[] = ['LRM', 'SRM'];
const NEAR = "A miss by 1 or 2 still deals the special's value";
const WITHOUT = "A unit takes the usual damage less the special's value.";

const withoutSpecial = ({ points }: LoadedShot): number => -points;
const nearIf = (applies: boolean): number => (applies ? 2 : 0);

function hasHardArmor({ target, targetIsFeature }: LoadedShot): boolean {
  return !targetIsFeature && familyOf(target.type) !== 'infantry' && !isAerospace(target);
}

function infernoPoints({ target, attack, points }: LoadedShot): number {
  return tracksHeat(target.type) ? Math.max(0, Math.min(points, attack.heatPoints ?? points)) : 0;
}

function flechetteDamage({ target, attack, points }: LoadedShot): number {
  if (target.type === 'CI' || attack.atFoliage) return points;
  return attack.alone ? Math.floor(points / 2) - points : -Math.floor(points / 2);
}

function minefield({ points }: LoadedShot, hit: boolean): Placed | null {
  const laid = Math.min(5, Math.max(1, points));
  const density = hit ? laid : Math.floor(laid / 2);
  return density > 0 ? { key: 'minefield', density, triggersOn: triggerOf(density), scattered: !hit } : null;
}

const MUNITION_ROWS = {
  armorPiercing: {
    label: 'Armor-piercing',
    text: `+1 to hit, and 1 less damage from AC of 2 or more. After a hit, ${PIERCING_NEEDS} or more on 2D6 earns a critical roll. Infantry and aerospace units take plain damage.`,
    weapons: ['AC'],
    toHit: 1,
    damage: (shot) => (hasHardArmor(shot) && shot.points >= 2 ? -1 : 0),
    pierces: hasHardArmor,
  },
  flak: {
    label: 'Flak',
    text: `${NEAR} to a target that flew in this round.`,
    weapons: ['AC'],
    nearMiss: (shot) => nearIf(shot.targetFlew),
  },
  flechette: {
    label: 'Flechette',
    text: 'The AC value counts twice against conventional infantry, woods and jungle. Anything else is spared half of it.',
    weapons: ['AC'],
    damage: flechetteDamage,
  },
  precision: {
    label: 'Precision',
    text: `${NEAR} to a target whose movement gives it +2 or more.`,
    weapons: ['AC'],
    nearMiss: (shot) => nearIf(movementModifier(shot) >= 2),
  },
  tracer: {
    label: 'Tracer',
    text: 'Takes 1 off the modifier for darkness.',
    weapons: ['AC'],
    darkness: (modifier) => Math.max(0, modifier - 1),
  },
  inferno: {
    label: 'Inferno',
    text: 'Turns up to the SRM value from damage into heat, of which 2 count in a round. A target that tracks no heat takes plain damage. Sets terrain alight without a roll.',
    weapons: ['SRM'],
    damage: (shot) => -infernoPoints(shot),
    heat: infernoPoints,
    lightsFire: true,
    ofFire: true,
    choosesHeat: true,
  },
  smoke: {
    label: 'Smoke',
    text: `At a point it lays a 2" cloud, heavy from a value of 3 or more. ${WITHOUT}`,
    weapons: MISSILES,
    damage: withoutSpecial,
    ofFire: true,
    atPoint: ({ points }, hit) => (hit ? { key: 'smoke', density: points < 3 ? 'light' : 'heavy' } : null),
  },
  semiGuided: {
    label: 'Semi-guided',
    text: `${NEAR} to a target that TAG hit in this round.`,
    weapons: ['LRM'],
    nearMiss: ({ target }) => nearIf(isMarked(target, 'designated')),
  },
  heatSeeking: {
    label: 'Heat-seeking',
    text: `${NEAR} to a target that has any heat.`,
    weapons: MISSILES,
    nearMiss: ({ target }) => nearIf(target.heat > 0),
  },
  tandemCharge: {
    label: 'Tandem charge',
    text: `After a hit on a 'Mech, ProtoMech or vehicle, ${PIERCING_NEEDS} or more on 2D6 earns a critical roll. Conventional infantry take 1 less.`,
    weapons: ['SRM'],
    damage: ({ target }) => (target.type === 'CI' ? -1 : 0),
    pierces: hasHardArmor,
  },
  magneticPulse: {
    label: 'Magnetic pulse',
    text: `${WITHOUT} Unless it is conventional infantry, its weapon attacks are at +1 in the next round.`,
    weapons: MISSILES,
    damage: withoutSpecial,
    marker: ({ target }) => (target.type === 'CI' ? null : 'pulse'),
  },
  deadFire: {
    label: 'Dead-fire',
    text: 'The special deals nothing at its longest range, and 1 more at the others.',
    weapons: MISSILES,
    damage: ({ points, atLongest }) => (atLongest ? -points : 1),
  },
  swarm: {
    label: 'Swarm',
    text: 'After a miss it attacks the other units within 2" of the target, friends too, until it hits one for the LRM value.',
    weapons: ['LRM'],
    byHand: {
      miss: 'Attack each other unit within 2" of the target with the LRM value alone, friends too and in random order, until one is hit.',
    },
  },
  swarmI: {
    label: 'Swarm-I',
    text: 'As Swarm, but it passes over friends.',
    weapons: ['LRM'],
    byHand: {
      miss: 'Attack each other enemy within 2" of the target with the LRM value alone, in random order, until one is hit.',
    },
  },
  thunder: {
    label: 'Thunder',
    text: `At a point it lays a 2" minefield as dense as the LRM value, 5 at most. A miss lands 2" away, half as dense. ${WITHOUT}`,
    weapons: ['LRM'],
    damage: withoutSpecial,
    atPoint: minefield,
  },
  mineClearance: {
    label: 'Mine clearance',
    text: `At a point it thins the minefields under a 2" template by the special's value. A unit is spared three quarters of that value, rounded down.`,
    weapons: MISSILES,
    damage: ({ points }) => -Math.floor((points * 3) / 4),
    atPoint: ({ points }, hit) => (hit ? { key: 'minesCleared', density: points } : null),
  },
  antiTsm: {
    label: 'Anti-TSM',
    text: 'Deals 1 less. A target with TSMX or TSI then takes 2 more, and a critical roll.',
    weapons: MISSILES,
    damage: ({ targetAbilities }) => (targetAbilities.has('myomerWeakness') ? 1 : -1),
    extraCritical: ({ targetAbilities }) => targetAbilities.has('myomerWeakness'),
    byHand: {
      hit: 'Put smoke 2" around the target. A unit with TSMX or TSI and no armor loses 1 structure when it enters that smoke or starts a move in it.',
    },
  },
  listenKill: {
    label: 'Listen-kill',
    text: "In games set in 3037–3039, a miss by 1 still deals the special's value.",
    weapons: MISSILES,
    nearMiss: () => 1,
  },
  improvedPulse: {
    label: 'Improved magnetic pulse',
    text: 'At Short range, for 1 less damage. In the next round the target has 2" less Move and +1 on its weapon attacks.',
    weapons: ['IATM'],
    upTo: 'short',
    damage: () => -1,
    marker: () => 'slowingPulse',
  },
  improvedInferno: {
    label: 'Improved inferno',
    text: 'Out to Medium range, for 1 less damage. It adds HT equal to the IATM value, 2 at most.',
    weapons: ['IATM'],
    upTo: 'medium',
    damage: () => -1,
    heat: ({ points }) => Math.min(2, points),
    lightsFire: true,
  },
  explosivePod: {
    label: 'Explosive pod',
    text: 'In place of a beacon. Every second one that hits a target in a round deals 1 damage.',
    weapons: ['SNARC', 'CNARC', 'INARC'],
    damage: ({ target }) => (target.markers ?? []).filter((marker) => marker === 'explosivePod').length % 2,
    marker: () => 'explosivePod',
  },
  delayedPod: {
    label: 'Delayed pod',
    text: 'In place of a beacon. The pods stay on the target until their unit sets them off in a later attack, for 1 damage from every two.',
    weapons: ['SNARC'],
    marker: () => 'delayedPod',
  },
  ecmPod: {
    label: 'ECM pod',
    text: 'In place of a beacon. For the next round the target counts as standing in enemy ECM.',
    weapons: ['INARC'],
    marker: () => 'ecmPod',
  },
  haywirePod: {
    label: 'Haywire pod',
    text: 'In place of a beacon. For the next round the target has +1 on its weapon attacks, and cannot spot.',
    weapons: ['INARC'],
    marker: () => 'haywire',
  },
} satisfies Record<string, Munition>;

export type MunitionName = keyof typeof MUNITION_ROWS;

export const MUNITIONS = table<Record<MunitionName, Munition>>(
  'Alternate munitions',
  PAGES.munitions,
  MUNITION_ROWS,
);
export const MUNITION_NAMES = Object.keys(MUNITION_ROWS) as MunitionName[];

export const MUNITION_NOTES = table('Using munitions', PAGES.munitions, {
  choosing:
    'Name one munition before the roll. They cost no points and never run out. Infantry and aerospace units have none.',
  alone:
    'It goes with the usual attack. Or the special is fired alone, for its own value and with no overheat.',
  indirect:
    "A unit with both IF and LRM may fire LRM munitions indirectly, at the lower of IF and LRM's Long value.",
  nearMiss:
    'A near miss gains nothing from overheat or the rear, and there is none when the number is over 12.',
  point: 'A shot at a point on the ground takes no modifier for its target.',
});

/** What sets off a minefield of this density. */
export function triggerOf(density: number): number {
  return 10 - density;
}

export function describePlaced(placed: Placed): string {
  switch (placed.key) {
    case 'smoke':
      return `Place a 2" cloud of ${placed.density} smoke.`;
    case 'minefield':
      return `Place a 2" minefield of density ${placed.density}${placed.scattered ? ', 2" away in a random direction' : ''}. It goes off on ${placed.triggersOn} or more.`;
    case 'minesCleared':
      return `Minefields under a 2" template lose ${placed.density} density.`;
  }
}
