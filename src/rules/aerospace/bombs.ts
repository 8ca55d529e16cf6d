/** What a unit with BOMB may carry, and what one bomb does (pp. 147, 183). */

import { abilitiesOf } from '../abilities/abilities.ts';
import { USUAL_SCATTER } from '../area/scatter.ts';
import { type AreaWeapon, laysMines, TEMPLATE_INCHES, templates } from '../area/weapon.ts';
import type { Card } from '../card/card.ts';
import type { RuleSwitches } from '../switches.ts';
import { ALTITUDES, type Altitude, ASSUMED_ALTITUDE } from '../unit/altitude.ts';
import { impossible, type Ruling, table } from '../working.ts';

export interface Bomb {
  label: string;
  text: string;
  /** What it does where it falls. One without this is left to the players. */
  drops?: Pick<AreaWeapon, 'rings'> & Partial<AreaWeapon>;
  /** On a spot that a friend's TAG has marked in this round. */
  guided?: number;
  /** It is there even without alternate munitions. */
  standard?: true;
  /** Any number of these take one more place in all. */
  bulky?: true;
}

const BOMB_ROWS = {
  highExplosive: {
    label: 'High explosive',
    text: '2 damage under the 2" template.',
    drops: { rings: templates(2) },
    standard: true,
  },
  cluster: {
    label: 'Cluster',
    text: '1 damage under the 6" template. Battle armor carries no other kind.',
    drops: { rings: [{ acrossInches: TEMPLATE_INCHES.large, damage: 1 }] },
    standard: true,
  },
  inferno: {
    label: 'Inferno',
    text: '2 heat under the 2" template, as from HT. In a game with fire, it lights the ground there.',
    drops: { rings: templates(0), heat: 2, inferno: true },
    standard: true,
  },
  laserGuided: {
    label: 'Laser-guided',
    text: "High explosive, at −2 if a friend's TAG has marked the spot in this round.",
    drops: { rings: templates(2) },
    guided: -2,
  },
  thunder: {
    label: 'Thunder',
    text: 'It lays a 2" minefield of density 4.',
    drops: laysMines(4),
  },
  torpedo: {
    label: 'Torpedo',
    text: 'At one unit in water, with its movement modifier: 1 damage and a critical roll.',
  },
  rockets: {
    label: 'Rocket pod',
    text: 'Used once: 1 more damage on a strike, or a strike of its own for 1.',
  },
  tagPod: {
    label: 'TAG pod',
    text: 'An extra strike that designates a unit on the ground. It is never used up.',
  },
  arrow: { label: 'Arrow IV', text: 'One shot of Arrow IV artillery, plain or homing.', bulky: true },
  airArrow: {
    label: 'Air-to-air Arrow IV',
    text: 'An extra air-to-air attack up to Medium, for 2.',
    bulky: true,
  },
  lightAirArrow: { label: 'Light air-to-air Arrow', text: 'An extra air-to-air attack up to Medium, for 1.' },
} satisfies Record<string, Bomb>;

export type BombName = keyof typeof BOMB_ROWS;
export const BOMBS = table<Record<BombName, Bomb>>('Bombs', '147, 183', BOMB_ROWS);
export const BOMB_NAMES = Object.keys(BOMB_ROWS) as BombName[];

/** The number of its BOMB special, or 0. */
export function bombRoom({ specials }: Pick<Card, 'specials'>): number {
  return abilitiesOf(specials).ratingOf('bombRack');
}

export function roomTakenBy(load: readonly BombName[]): number {
  return load.length + Number(load.some((name) => BOMBS.rows[name].bulky));
}

/** The kinds that such a unit may load under these rules. */
export function bombsFor({ type }: Pick<Card, 'type'>, rules: RuleSwitches): BombName[] {
  if (type === 'BA') return ['cluster'];
  return BOMB_NAMES.filter((name) => BOMBS.rows[name].standard || rules.munitions === 'on');
}

export function checkLoad(card: Card, load: readonly BombName[], rules: RuleSwitches): Ruling {
  const [room, taken] = [bombRoom(card), roomTakenBy(load)];
  if (taken > room) {
    const has = room === 0 ? 'has no BOMB special' : `has room for ${room}, and those bombs take ${taken}`;
    return impossible('tooManyBombs', `This unit ${has}.`);
  }
  const barred = load.find((name) => !bombsFor(card, rules).includes(name));
  if (!barred) return { allowed: true };
  return card.type === 'BA'
    ? impossible('wrongBomb', 'Battle armor carries only cluster bombs.')
    : impossible('munitionsOff', `${BOMBS.rows[barred].label} needs alternate munitions, which are off.`);
}

/** One bomb dropped from this altitude. Undefined for a kind that is left to the players. */
export function bombWeapon(name: BombName, altitude: Altitude = ASSUMED_ALTITUDE): AreaWeapon | undefined {
  const { label, drops } = BOMBS.rows[name];
  const forwardOnly = ALTITUDES.rows[altitude].bombing === 'altitude';
  const scatter = { ...USUAL_SCATTER, from: 'flight', ...(forwardOnly && { forwardOnly }) } as const;
  return drops && { label: `${label} bomb`, pattern: 'blast', scatter, ...drops };
}

/** "High explosive ×2", "Cluster". */
export function describeLoad(load: readonly BombName[]): string[] {
  return [...new Set(load)].map((name) => {
    const times = load.filter((each) => each === name).length;
    return BOMBS.rows[name].label + (times > 1 ? ` ×${times}` : '');
  });
}
