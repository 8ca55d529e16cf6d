/** The words that a catalog is searched by, such as `pv<30 sniper has:ecm sort:-move`. */

import { fold, quoted } from '../common/text.ts';
import { type Card, UNIT_TYPE_CODES, UNIT_TYPES, type UnitType } from '../rules/card/card.ts';
import { MINIMAL, parseDamage } from '../rules/card/damage.ts';
import { cardTmm, MOVE_SUFFIXES, parseMove } from '../rules/card/move.ts';
import { pointsForSkill } from '../rules/card/points.ts';
import { remembering } from '../rules/remember.ts';

/** Undefined where the card has no such value. */
export type Measure = (card: Card) => number | undefined;

const movesOf = remembering((move: string) => parseMove(move) ?? []);
/** Minimal damage is more than none and less than 1. */
const damageOf = remembering((damage: string) =>
  (parseDamage(damage) ?? [0]).map((value) => (value === MINIMAL ? 0.5 : value)),
);

const MEASURES = {
  pv: ({ basePoints, skill }) => pointsForSkill(basePoints, skill),
  size: ({ size }) => size,
  move: ({ move }) => Math.max(0, ...movesOf(move).map(({ amount }) => amount)),
  jump: ({ move }) => movesOf(move).find(({ suffix }) => suffix === 'j')?.amount ?? 0,
  tmm: (card) => cardTmm(card) ?? undefined,
  damage: ({ damage }) => Math.max(...damageOf(damage)),
  short: ({ damage }) => damageOf(damage)[0],
  medium: ({ damage }) => damageOf(damage)[1],
  long: ({ damage }) => damageOf(damage)[2],
  ov: ({ overheat }) => overheat,
  armor: ({ armor }) => armor,
  structure: ({ structure }) => structure,
  year: ({ year }) => year,
} satisfies Record<string, Measure>;

const ALIASES: Record<string, keyof typeof MEASURES> = {
  points: 'pv',
  sz: 'size',
  mv: 'move',
  dmg: 'damage',
  s: 'short',
  m: 'medium',
  l: 'long',
  overheat: 'ov',
  armour: 'armor',
};

const BY_NAME = new Map<string, Measure>([
  ...Object.entries(MEASURES),
  ...Object.entries(ALIASES).map(([alias, name]): [string, Measure] => [alias, MEASURES[name]]),
]);

const COMPARISONS: Record<string, (value: number, bound: number) => boolean> = {
  '<': (value, bound) => value < bound,
  '<=': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '>=': (value, bound) => value >= bound,
};

const SPECIAL_FIELDS = ['has', 'special', 'specials'];

const FILTER = /^(\p{L}+)(<=|>=|[<>=:])(.*)$/u;
const NUMBER_OR_RANGE = /^(\d+)(?:[-–](\d*)|(\+))?"?$/;

type Test = (card: Card) => boolean;

export interface Sort {
  by: Measure | 'name' | 'type' | 'role';
  descending: boolean;
}

export interface Query {
  /** Plain words, to be found in a card's name, type, role or specials. */
  text: string[];
  /** A card must pass one test of each list. */
  tests: Test[][];
  /** A card must have one special of each list. */
  specials: string[][];
  /** The words that had a minus sign, each as a query that a card must not match. */
  without: Query[];
  sort?: Sort;
  /** Whether it filters or sorts by year, which not every file has. */
  usesYears: boolean;
  /** A sentence for each word that could not be understood, and was left out. */
  problems: string[];
}

/** In lower case. `PV < 30` is one word, and so is `pv: <30`. */
export function wordsOfQuery(typed: string): string[] {
  return typed
    .toLowerCase()
    .replaceAll('≤', '<=')
    .replaceAll('≥', '>=')
    .replace(/\s+/g, ' ')
    .replace(/=([<>])/g, '$1=')
    .replace(/: ?(?=[<>])/g, '')
    .replace(/ ?(<=|>=|[<>=:]) ?(?=\d|$)/g, '$1')
    .split(' ')
    .filter((word) => word !== '');
}

/** The query with a word put in or taken out. A card list has one order, so a new `sort:` replaces the old. */
export function withWord(typed: string, word: string, on: boolean): string {
  const replaces = (other: string): boolean =>
    other === word || (word.startsWith('sort:') && other.startsWith('sort:'));
  const others = wordsOfQuery(typed).filter((other) => !replaces(other));
  return [...others, ...(on ? [word] : [])].map((each) => `${each} `).join('');
}

function singular(word: string): string {
  return word.replace(/(?<=...)s$/, '');
}

/** A type's code, or else the start of its name or of its family's. */
function typesNamed(word: string): UnitType[] {
  const exact = UNIT_TYPE_CODES.filter((code) => fold(code) === word);
  const begins = (text: string): boolean => fold(text).startsWith(singular(word));
  if (exact.length > 0) return exact;
  return UNIT_TYPE_CODES.filter((code) => begins(UNIT_TYPES[code].family) || begins(UNIT_TYPES[code].label));
}

/** `type:hover` and the like. A card's type does not say how it moves, but players speak of it as one. */
function motiveTest(word: string): Test | undefined {
  const suffixes = Object.entries(MOVE_SUFFIXES)
    .filter(([, label]) => fold(label).startsWith(singular(word)))
    .map(([suffix]) => suffix);
  if (suffixes.length === 0) return undefined;
  return ({ move }) => movesOf(move).some(({ suffix }) => suffixes.includes(suffix));
}

function numberTest(measure: Measure, sign: string, value: string): Test | undefined {
  const [, first, last, plus] = NUMBER_OR_RANGE.exec(value) ?? [];
  if (first === undefined) return undefined;
  const least = Number(first);
  const most = plus || last === '' ? Infinity : Number(last ?? first);
  const compare = COMPARISONS[sign];
  if (compare && most !== least) return undefined;
  return (card) => {
    const found = measure(card);
    return found !== undefined && (compare ? compare(found, least) : found >= least && found <= most);
  };
}

const foldedRole = remembering(fold);

/** A test, or the reason why there is none. */
function testFor(field: string, sign: string, value: string): Test | string {
  const measure = BY_NAME.get(field);
  if (measure)
    return numberTest(measure, sign, value) ?? `${field} takes a number, as in ${field}<3 or ${field}:2-4.`;
  const word = fold(value);
  if (field === 'role') return ({ role }) => role !== undefined && foldedRole(role).startsWith(word);
  if (field !== 'type') return `cards have no value called ${quoted(field)}.`;
  const types = typesNamed(word);
  return types.length > 0
    ? ({ type }) => types.includes(type)
    : (motiveTest(word) ?? 'there is no such type. Try type:bm, type:vehicle or type:vtol.');
}

function sortFor(value: string): Sort | undefined {
  const name = value.replace(/^-/, '');
  const by = name === 'name' || name === 'type' || name === 'role' ? name : BY_NAME.get(name);
  return by && { by, descending: name !== value };
}

/** Values of one field are alternatives, as in `size:1 size:2` or `size:1,2`. Everything else must hold together. */
export function parseQuery(typed: string): Query {
  const query: Query = { text: [], tests: [], specials: [], without: [], usesYears: false, problems: [] };
  const alternatives = new Map<Measure | string, Test[]>();
  for (const word of wordsOfQuery(typed)) {
    const leaveOut = (reason: string): void =>
      void query.problems.push(`${quoted(word)} is left out: ${reason}`);
    if (/^-[\p{L}\p{N}]/u.test(word)) {
      const unwanted = parseQuery(word.slice(1));
      const { text, tests, specials, problems } = unwanted;
      if (text.length + tests.length + specials.length > 0) query.without.push(unwanted);
      query.problems.push(...problems);
      query.usesYears ||= unwanted.usesYears;
      continue;
    }
    const [, field, sign = '', list = ''] = FILTER.exec(word) ?? [];
    const values = list.split(',').filter((value) => fold(value) !== '');
    if (/^(year\W+\d|sort:-?year$)/.test(word)) query.usesYears = true;
    if (field === undefined) query.text.push(word);
    // A filter with no value is still being typed.
    else if (values.length === 0) continue;
    else if (SPECIAL_FIELDS.includes(field)) query.specials.push(values.map((value) => value.toUpperCase()));
    else if (field === 'sort') {
      query.sort = sortFor(list) ?? query.sort;
      if (!sortFor(list)) leaveOut('cards cannot be sorted by that. Try sort:pv or sort:-move.');
    } else {
      const found = values.map((value) => testFor(field, sign, value));
      const reason = found.find((each) => typeof each === 'string');
      const key = sign in COMPARISONS ? word : (BY_NAME.get(field) ?? field);
      if (reason) leaveOut(reason);
      else
        alternatives.set(key, [
          ...(alternatives.get(key) ?? []),
          ...found.filter((each) => typeof each !== 'string'),
        ]);
    }
  }
  return { ...query, tests: [...alternatives.values()] };
}
