/** Homing rounds and the artillery munitions (pp. 143–145, 152). */

import { type AreaWeapon, laysMines, TEMPLATE_INCHES, templates } from '../area/weapon.ts';
import type { RangeBand } from '../attack/attack.ts';
import { pointsOf } from '../attack/weapons.ts';
import { MINIMAL } from '../card/damage.ts';
import type { RuleSwitches } from '../switches.ts';
import { table } from '../working.ts';
import type { Gun } from './guns.ts';

export interface Shell {
  label: string;
  text: string;
  families: readonly Gun['family'][];
  /** How it differs from the gun's plain shot. */
  changes: (gun: Gun) => Partial<AreaWeapon>;
  /** It needs a unit that TAG has designated, and hits on a bare `HOMING_NEEDS`. */
  homes?: true;
  /** It is a weapon attack on one airborne unit, so it cannot be plotted. */
  atAircraft?: {
    modifier: number;
    upTo: RangeBand;
    fromAir?: true;
    /** Up to Medium counts as Short, and all beyond as Medium. */
    nearer?: true;
  };
  /** It is there even without alternate munitions. */
  standard?: true;
}

export const HOMING_NEEDS = 4;

/** The width of a ring that reaches 2" past the 6" template. */
const PAST_LARGE_INCHES = TEMPLATE_INCHES.large + 4;

function oneUnit({ centre }: Gun): Partial<AreaWeapon> {
  return { pattern: 'single', rings: [{ damage: centre }], areaDamage: true, scatter: undefined };
}

function missile(gun: Gun): Partial<AreaWeapon> {
  return { ...oneUnit(gun), areaDamage: false };
}

function cluster({ centre, outer }: Gun): Partial<AreaWeapon> {
  const damage = pointsOf(centre) > 1 ? pointsOf(centre) - 1 : MINIMAL;
  if (outer === undefined) return { rings: templates(damage, MINIMAL) };
  return {
    rings: [
      { acrossInches: TEMPLATE_INCHES.large, damage },
      { acrossInches: PAST_LARGE_INCHES, damage: MINIMAL },
    ],
  };
}

function illumination({ family, outer }: Gun): Partial<AreaWeapon> {
  const acrossInches = family === 'arrow' || outer !== undefined ? PAST_LARGE_INCHES : TEMPLATE_INCHES.large;
  return {
    rings: [{ acrossInches, damage: 0 }],
    leaves: `Mark a circle ${acrossInches}" across: it is lit for 10 rounds`,
  };
}

const SHELL_ROWS = {
  homing: {
    label: 'Homing',
    text: `It needs an enemy that a friend has designated with TAG, within 42" of its point, or it is lost. A bare ${HOMING_NEEDS} or more hits that unit alone, and a miss does nothing.`,
    families: ['arrow'],
    changes: oneUnit,
    homes: true,
    standard: true,
  },
  copperhead: {
    label: 'Copperhead',
    text: 'A homing round, for the damage at the centre of a plain one.',
    families: ['tube'],
    changes: oneUnit,
    homes: true,
  },
  cluster: {
    label: 'Cluster',
    text: '1 less damage, and at least 0*, under the usual template. It deals 0* out to the 6" template, or for a Long Tom 2" past it.',
    families: ['arrow', 'tube'],
    changes: cluster,
  },
  flechette: {
    label: 'Flechette',
    text: 'Twice the damage to conventional infantry, woods and jungle, and none to anything else.',
    families: ['tube'],
    changes: () => ({ flechette: true }),
  },
  illumination: {
    label: 'Illumination',
    text: 'No damage. It lifts darkness for 10 rounds under the 6" template, and for an Arrow IV or a Long Tom 2" past it.',
    families: ['arrow', 'tube'],
    changes: illumination,
  },
  inferno: {
    label: 'Inferno',
    text: 'No damage. The ground under the 2" template burns, and units there count as having entered the fire.',
    families: ['arrow'],
    changes: () => ({
      rings: templates(0),
      inferno: true,
      leaves: 'The ground under the 2" template burns, and each unit there counts as having entered the fire',
    }),
  },
  smoke: {
    label: 'Smoke',
    text: 'No damage. Smoke 2" high: heavy under the 2" template, and light under the rest of the 6" one.',
    families: ['arrow', 'tube'],
    changes: () => ({
      rings: templates(0, 0),
      smoke: 'heavy',
      leaves: 'Place heavy smoke under the 2" template, and light smoke under the rest of the 6" one',
    }),
  },
  thunder: {
    label: 'Thunder',
    text: 'No damage. It lays a 2" minefield of density 2.',
    families: ['arrow'],
    changes: () => laysMines(2),
  },
  thunderActive: {
    label: 'Thunder-active',
    text: 'No damage. It lays a 2" minefield of density 2, which also catches units that jump over it.',
    families: ['arrow'],
    changes: () => laysMines(2, 'an active minefield'),
  },
  airDefence: {
    label: 'Air-defence',
    text: 'A shot at one airborne unit, at −2. Up to 24" counts as Short, and anything further as Medium. It has no blast, and does not scatter.',
    families: ['arrow'],
    changes: missile,
    atAircraft: { modifier: -2, upTo: 'medium', nearer: true },
  },
  airToAir: {
    label: 'Air-to-air',
    text: 'An extra shot from one airborne unit at another, up to Medium.',
    families: ['arrow'],
    changes: missile,
    atAircraft: { modifier: 0, upTo: 'medium', fromAir: true },
  },
} satisfies Record<string, Shell>;

export type ShellName = keyof typeof SHELL_ROWS;

export const SHELLS = table<Record<ShellName, Shell>>('Artillery munitions', '143–145, 152', SHELL_ROWS);
export const SHELL_NAMES = Object.keys(SHELL_ROWS) as ShellName[];

/** What this gun may fire under these rules, besides its plain shot. */
export function shellsFor({ family }: Pick<Gun, 'family'>, rules: RuleSwitches): ShellName[] {
  return SHELL_NAMES.filter((name) => {
    const { families, standard } = SHELLS.rows[name];
    return families.includes(family) && (standard || rules.munitions === 'on');
  });
}
