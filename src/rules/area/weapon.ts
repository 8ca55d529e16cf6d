/** What artillery, bombs and support cards have in common: a pattern on the table, and the damage under it (pp. 47–48). */

import { triggerOf } from '../attack/munitions.ts';
import type { DamageValue } from '../card/damage.ts';
import type { SmokeDensity } from '../fire/smoke.ts';
import { table } from '../working.ts';
import type { Scattering } from './scatter.ts';

/** A `blast` is rolled once, for all under its templates. In a `strip` each unit has a roll, and a `single` has one unit. */
export const AREA_PATTERNS = ['blast', 'strip', 'single'] as const;
export type AreaPattern = (typeof AREA_PATTERNS)[number];

export interface Ring {
  /** The width of its template. Strips and single shots have none. */
  acrossInches?: number;
  damage: DamageValue;
}

/** It is plain data, so that a game can keep it with a shell in flight or a hit that may be worked out again. */
export interface AreaWeapon {
  label: string;
  pattern: AreaPattern;
  /** From the centre outwards. A unit counts in the innermost that it touches. */
  rings: Ring[];
  /** Armor treats it as area damage. A blast always is. */
  areaDamage?: boolean;
  scatter?: Scattering;
  /** In place of the ring's damage, the first of these that the roll beats its number by. A negative one is a miss. */
  margins?: { by: number; damage: DamageValue }[];
  /** Dealt as HT is. */
  heat?: number;
  /** The attacker's specials that a target's armor cares about. */
  specials?: string[];
  extraCritical?: boolean;
  /** Doubled against conventional infantry, woods and jungle, and harmless to all else. */
  flechette?: boolean;
  /** It lights terrain without a roll. */
  inferno?: boolean;
  /** It cannot reach a unit that is wholly under water. */
  sparesSubmerged?: boolean;
  smoke?: SmokeDensity;
  /** What the players put on the table where it lands. */
  leaves?: string;
}

export const TEMPLATE_INCHES = { small: 2, large: 6 } as const;

export const AREA_NOTES = table('Area attacks', '47–48', {
  template:
    'A template is 2" or 6" across, and is centred where the shot lands. It hits the terrain, and every friend or foe with any of its base under it. Height adds to the distance.',
  rings: 'Damage such as 3/1 is 3 under the 2" template and 1 under the rest of the 6" one, never both.',
  damage:
    'Each unit takes it as one attack, with its own critical and motive rolls and no rear hit. AMS and SHLD do nothing, RFA doubles it and RCA halves it. Riders are hit too, and units inside a transport are safe.',
  scatter:
    'A miss lands 2" away for each point that it missed by, in full. 1D6 gives the direction: 1 is north, and the rest follow clockwise, 60° apart. Roll even when the number is over 12.',
});

/** The 2" template and, with an `outer` value, the 6" one. */
export function templates(centre: DamageValue, outer?: DamageValue): Ring[] {
  const small = { acrossInches: TEMPLATE_INCHES.small, damage: centre };
  return outer === undefined ? [small] : [small, { acrossInches: TEMPLATE_INCHES.large, damage: outer }];
}

/** What a Thunder round or bomb does where it lands. */
export function laysMines(density: number, kind = 'a minefield'): Pick<AreaWeapon, 'rings' | 'leaves'> {
  const rule = `It goes off on ${triggerOf(density)} or more, for ${density} damage`;
  return {
    rings: templates(0),
    leaves: `Place ${kind} of density ${density} under the 2" template. ${rule}`,
  };
}

/** "3/1". */
export function printRings({ rings }: Pick<AreaWeapon, 'rings'>): string {
  return rings.map(({ damage }) => damage).join('/');
}

/** `3/1 damage, 2" and 6" across`. */
export function describeWeapon(weapon: AreaWeapon, needs = 0): string {
  if (weapon.margins)
    return weapon.margins.map(({ by, damage }) => `${damage} damage on ${needs + by}+`).join(', or else ');
  const widths = weapon.rings.flatMap(({ acrossInches }) => (acrossInches ? `${acrossInches}"` : []));
  const dealt = [
    weapon.rings.some(({ damage }) => damage !== 0) ? `${printRings(weapon)} damage` : 'No damage',
    ...(weapon.heat ? [`${weapon.heat} heat`] : []),
  ];
  return [...dealt, ...(widths.length > 0 ? [`${widths.join(' and ')} across`] : [])].join(', ');
}

/** Whether there is any point in asking what lies under it. */
export function affectsTargets(weapon: AreaWeapon): boolean {
  return harmsUnits(weapon) || weapon.inferno === true;
}

export function harmsUnits({ rings, heat }: AreaWeapon): boolean {
  return rings.some(({ damage }) => damage !== 0) || Boolean(heat);
}

/** An inferno round deals nothing itself. The units under it count as having entered its fire (pp. 143–145). */
export function engulfs(weapon: AreaWeapon): boolean {
  return weapon.inferno === true && !harmsUnits(weapon);
}
