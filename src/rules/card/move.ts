import { type Card, familyOf, type UnitType } from './card.ts';

/** The suffixes of a Move value. */
export const MOVE_SUFFIXES = {
  '': 'Legs',
  j: 'Jump',
  t: 'Tracked',
  w: 'Wheeled',
  'w(b)': 'Bicycle',
  'w(m)': 'Monocycle',
  h: 'Hover',
  v: 'VTOL',
  g: 'WiGE',
  n: 'Naval',
  s: 'Submersible',
  f: 'Foot',
  m: 'Motorised',
  r: 'Rail',
  qt: 'QuadVee, tracked',
  qw: 'QuadVee, wheeled',
  a: 'Aerodyne',
  p: 'Spheroid',
  i: 'Airship',
  k: 'Station-keeping',
} as const;

export type MoveSuffix = keyof typeof MOVE_SUFFIXES;

export interface MoveValue {
  /** Inches, or points of thrust. */
  amount: number;
  suffix: MoveSuffix;
  thrust: boolean;
}

/** The least first Move value, in inches, for each TMM. */
export const TMM_BY_MOVE = [
  { fromInches: 0, label: '0–4"', tmm: 0 },
  { fromInches: 5, label: '5–8"', tmm: 1 },
  { fromInches: 9, label: '9–12"', tmm: 2 },
  { fromInches: 13, label: '13–18"', tmm: 3 },
  { fromInches: 19, label: '19–34"', tmm: 4 },
  { fromInches: 35, label: '35" or more', tmm: 5 },
] as const;

export const THRUST_SUFFIXES: readonly string[] = ['a', 'p', 'i', 'k'];
const MOVE_VALUE = /^(\d{1,4}(?:\.\d{1,3})?)("?)(.*)$/;

function isSuffix(text: string): text is MoveSuffix {
  return Object.hasOwn(MOVE_SUFFIXES, text);
}

function parseValue(text: string, type: UnitType): MoveValue | null {
  const [, amount, inchMark, suffix = ''] = MOVE_VALUE.exec(text) ?? [];
  if (amount === undefined || !isSuffix(suffix)) return null;
  const bareThrust = suffix === '' && inchMark === '' && familyOf(type) === 'aerospace';
  return { amount: Number(amount), suffix, thrust: bareThrust || THRUST_SUFFIXES.includes(suffix) };
}

/**
 * Reads `10"/6"j`, in any case and with curly, doubled or no inch marks. Null when it is no Move.
 * The type settles a bare number, which is thrust on an aerospace card and inches on any other.
 */
export function parseMove(text: string, type: UnitType = 'BM'): MoveValue[] | null {
  const values = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/["“”″'‘’]+/g, '"')
    .split('/')
    .map((value) => parseValue(value, type));
  return values.every((value) => value !== null) ? values : null;
}

export function printMove(values: readonly MoveValue[]): string {
  return values.map(({ amount, suffix, thrust }) => `${amount}${thrust ? '' : '"'}${suffix}`).join('/');
}

function tmmForInches(inches: number): number {
  return TMM_BY_MOVE.findLast((row) => inches >= row.fromInches)?.tmm ?? 0;
}

/** The printed TMM, which follows from the first Move value. Null for a unit that flies on thrust. */
export function cardTmm(card: Pick<Card, 'type' | 'move'>): number | null {
  const first = parseMove(card.move, card.type)?.[0];
  if (familyOf(card.type) === 'aerospace' || first?.thrust) return null;
  return tmmForInches(first?.amount ?? 0);
}
