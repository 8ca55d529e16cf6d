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

type Test = (card: Card) => boolean;

const codesIn = remembering((token: string) =>
  allSpecials([token]).map(({ code }) => (code.startsWith('ART') ? 'ART' : code)),
);

function newTest(trait: CardTrait): Test {
  if ('is' in trait) return CLASSES[trait.is];
  if ('stat' in trait) {
    const { stat, least = 0, most = Infinity } = trait;
    return (card) => {
      const value = statOf(card, stat);
      return value >= least && value <= most;
    };
  }
  if ('roles' in trait) {
    const keys = trait.roles.map((role) => roleKey(role));
    return ({ role = '' }) => keys.includes(roleKey(role));
  }
  if ('anyOf' in trait) {
    const each = trait.anyOf.map(testFor);
    return (card) => each.some((test) => test(card));
  }
  const isWanted = (code: string): boolean => trait.specials.includes(code);
  return ({ specials }) => specials.some((token) => codesIn(token).some(isWanted));
}

const tests = new WeakMap<CardTrait, Test>();

/** Made once for each trait, since a whole catalog may be put through it. */
export function testFor(trait: CardTrait): Test {
  const test = tests.get(trait) ?? newTest(trait);
  tests.set(trait, test);
  return test;
}

export function hasTrait(card: Card, trait: CardTrait): boolean {
  return testFor(trait)(card);
}
