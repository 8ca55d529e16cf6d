/** What a formation can ask of one card. It always goes by the printed values. */

import { allSpecials } from '../abilities/specials.ts';
import { type Card, familyOf } from '../card/card.ts';
import { MINIMAL, parseDamage } from '../card/damage.ts';
import { parseMove } from '../card/move.ts';
import { remembering } from '../remember.ts';
import { isFighter } from './attachments.ts';

export type Role =
  | 'Brawler'
  | 'Juggernaut'
  | 'Missile Boat'
  | 'Scout'
  | 'Skirmisher'
  | 'Sniper'
  | 'Striker'
  | 'Attack'
  | 'Dogfighter'
  | 'Fast Dogfighter'
  | 'Fire Support'
  | 'Interceptor'
  | 'Transport';

/** `move` is the greater of `ground` and `jump`. The last three are damage. */
export type Stat = 'size' | 'armor' | 'ground' | 'jump' | 'move' | 'short' | 'medium' | 'long';

export type UnitClass = 'ground' | 'vehicle' | 'fighter' | 'aerospace' | 'notInfantry';

export type CardTrait =
  | { stat: Stat; least?: number; most?: number }
  | { roles: readonly Role[] }
  /** `ART` stands for every kind of artillery. */
  | { specials: readonly string[] }
  | { is: UnitClass }
  | { anyOf: readonly CardTrait[] };

/** What `0*` counts as: more than 0 and less than 1. As a `least`, it asks for any at all. */
export const ANY = 0.5;

const speedsOf = remembering((move: string) => {
  const values = (parseMove(move) ?? []).filter(({ thrust }) => !thrust);
  const [ground, jump] = [values[0]?.amount ?? 0, values.find(({ suffix }) => suffix === 'j')?.amount ?? 0];
  return { ground, jump, move: Math.max(ground, jump) };
});

const damageOf = remembering((damage: string) => {
  const [short = 0, medium = 0, long = 0] = (parseDamage(damage) ?? []).map((value) =>
    value === MINIMAL ? ANY : value,
  );
  return { short, medium, long };
});

/** The tools differ: one writes `Fire-Support` and `Attack`, another `Fire Support` and `Attack Fighter`. */
const roleKey = remembering((role: string) =>
  role
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace('attackfighter', 'attack'),
);

function statOf(card: Card, stat: Stat): number {
  if (stat === 'size' || stat === 'armor') return card[stat];
  if (stat === 'short' || stat === 'medium' || stat === 'long') return damageOf(card.damage)[stat];
  return familyOf(card.type) === 'aerospace' ? 0 : speedsOf(card.move)[stat];
}

const CLASSES: Record<UnitClass, (card: Card) => boolean> = {
  ground: ({ type }) => familyOf(type) !== 'aerospace',
  vehicle: ({ type }) => familyOf(type) === 'vehicle',
  fighter: isFighter,
  aerospace: ({ type }) => familyOf(type) === 'aerospace',
  notInfantry: ({ type }) => familyOf(type) !== 'infantry',
};

export function hasTrait(card: Card, trait: CardTrait): boolean {
  if ('stat' in trait) {
    const value = statOf(card, trait.stat);
    return value >= (trait.least ?? 0) && value <= (trait.most ?? Infinity);
  }
  if ('roles' in trait) return trait.roles.some((role) => roleKey(role) === roleKey(card.role ?? ''));
  if ('is' in trait) return CLASSES[trait.is](card);
  if ('anyOf' in trait) return trait.anyOf.some((each) => hasTrait(card, each));
  return allSpecials(card.specials).some(({ code }) =>
    trait.specials.includes(code.startsWith('ART') ? 'ART' : code),
  );
}
