/** The one check of a card's values, whether a file holds them or a player types them. */

import { fold, oneLine, quoted, shorten } from '../../common/text.ts';
import { type Card, UNIT_TYPE_CODES, UNIT_TYPES, type UnitType } from '../../rules/card/card.ts';
import { parseMove, printMove } from '../../rules/card/move.ts';
import { CARD_LIMITS, CARD_RANGES, SKILL } from '../../rules/card/ranges.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { cardContradictions } from './contradictions.ts';
import { readDamage } from './damage.ts';
import { isNothing, missing, mustBe, type Note, Problem, parseWhole, readWhole } from './reading.ts';
import { readSpecials } from './specials.ts';

/** A card as a form holds it. Arcs are separated by `|`. */
export type CardText = { [Field in keyof Card]?: string | undefined };

export type CardCheck =
  { card: Card; notes: string[] } | { card: null; problems: Partial<Record<keyof Card, string>> };

const MAX_MOVE = 999;
const MAX_MOVE_VALUES = 4;
const { arcs: MAX_ARCS, textLength: ARC_LENGTH } = CARD_LIMITS;

const TYPE_WORDS = new Map<string, UnitType>([
  ...UNIT_TYPE_CODES.flatMap((code) =>
    [code, UNIT_TYPES[code].label].map((word): [string, UnitType] => [fold(word), code]),
  ),
  ...Object.entries<UnitType>({
    mech: 'BM',
    omnimech: 'BM',
    proto: 'PM',
    vehicle: 'CV',
    tank: 'CV',
    vtol: 'CV',
    battlearmour: 'BA',
    asf: 'AF',
  }),
]);

function readName(text: string): string | Problem {
  const most = CARD_LIMITS.nameLength;
  if (text === '') return missing('Name');
  return shorten(text, most) === text ? text : new Problem(`Name must be at most ${most} characters.`);
}

/** The type that a code or a word stands for, however it is typed. */
export function typeNamed(text: string): UnitType | undefined {
  return TYPE_WORDS.get(fold(text));
}

function readType(text: string): UnitType | Problem {
  return typeNamed(text) ?? mustBe('Type', 'a code such as BM, CV, BA, CI or AF', text);
}

function readMove(text: string, type: UnitType): string | Problem {
  const typed = text
    .replaceAll('″', '"')
    .normalize('NFKC')
    .replace(/^'|\\/g, '')
    .replace(/ ?in(ch(es)?)?\b/gi, '"')
    .replace(/(\d),(\d\d?)(?![\d"j])/g, '$1.$2');
  const values = /\d \d/.test(typed) ? [] : (parseMove(typed, type) ?? []);
  const isSound =
    values.length > 0 &&
    values.length <= MAX_MOVE_VALUES &&
    values.every(({ amount, thrust }) => amount <= MAX_MOVE && (thrust || Number.isInteger(amount))) &&
    // The same mode twice is a Classic walk/run/jump, or a jump that has lost its j.
    new Set(values.map((value) => value.suffix)).size === values.length;
  return isSound ? printMove(values) : mustBe('Move', 'as on a card, such as 8", 10"/6"j, 12"t or 6a', text);
}

function readArcs(text: string): string[] | Problem {
  const arcs = text
    .split('|', MAX_ARCS + 1)
    .map(oneLine)
    .filter((arc) => arc !== '');
  const isSound = arcs.length <= MAX_ARCS && arcs.every((arc) => arc.length <= ARC_LENGTH);
  return isSound
    ? arcs
    : new Problem(`Arcs must be at most ${MAX_ARCS}, of at most ${ARC_LENGTH} characters each.`);
}

/** The Master Unit List also writes `circa 2500`, `Unknown`, and `PS` or `ES` for the times before and of early spaceflight. */
function readYear(text: string, note: Note): number | undefined {
  if (isNothing(text) || /^(unknown|ps|es|0|-1)$/i.test(text)) return undefined;
  const year = parseWhole(text) ?? Number(/^\D*(\d{4})(?!\d)/.exec(text)?.[1]);
  if (year >= CARD_RANGES.year.min && year <= CARD_RANGES.year.max) return year;
  note(`The year ${quoted(text)} was not read, since it does not have four digits.`);
  return undefined;
}

/** Bytes that fit no character were decoded as U+FFFD, here or by the program that wrote the file. */
export function noteUndecoded(text: string, note: Note): void {
  if (text.includes('\ufffd'))
    note(`${quoted(text)} has a character that could not be read. Type it again, or save the file as UTF-8.`);
}

/** A name that is too long loses its end, since nothing in play depends on it. */
export function readLabel(text: string, label: string, note: Note): string {
  const short = shorten(text, FORCE_LIMITS.nameLength);
  if (short !== text) note(`${label} was shortened to ${FORCE_LIMITS.nameLength} characters.`);
  return short;
}

/** The card, or a sentence for each field at fault. Blank OV, Skill and Specials mean 0, 4 and none. */
export function checkCard(text: CardText): CardCheck {
  const notes: string[] = [];
  const problems: Partial<Record<keyof Card, string>> = {};
  const note: Note = (sentence) => notes.push(sentence);
  const field = <Value>(name: keyof Card, ifBad: Value, read: (typed: string) => Value | Problem): Value => {
    const value = read(oneLine(text[name] ?? ''));
    if (!(value instanceof Problem)) return value;
    problems[name] = value.message;
    return ifBad;
  };
  const whole = (name: keyof typeof CARD_RANGES, ifNothing?: number): number =>
    field(name, 0, (typed) => readWhole(typed, CARD_RANGES[name], ifNothing));

  const name = field('name', '', readName);
  const type = field<UnitType>('type', 'BM', readType);
  const card: Card = {
    name,
    type,
    size: whole('size'),
    move: field('move', '', (typed) => readMove(typed, type)),
    damage: field('damage', '', (typed) => readDamage(typed, note)),
    overheat: whole('overheat', 0),
    armor: whole('armor'),
    structure: whole('structure'),
    specials: field('specials', [], () => readSpecials(text.specials ?? '', note)),
    skill: whole('skill', SKILL.standard),
    basePoints: whole('basePoints', 0),
  };
  const role = field('role', '', (typed) => readLabel(typed, 'Role', note));
  const year = readYear(oneLine(text.year ?? ''), note);
  // MegaMek and MekBay write -1 where there is no threshold.
  const threshold = /^[-−]1([.,]0+)?(e\+0+)?$/i.test(text.threshold?.trim() ?? '')
    ? 0
    : whole('threshold', 0);
  const arcs = field('arcs', [], readArcs);
  if (Object.keys(problems).length > 0) return { card: null, problems };

  if (!isNothing(role) && role !== 'Undetermined') card.role = role;
  if (year) card.year = year;
  if (threshold > 0) card.threshold = threshold;
  if (arcs.length > 0) card.arcs = arcs;
  if (isNothing(oneLine(text.basePoints ?? ''))) note('PV is missing, so it was read as 0.');
  return { card, notes: [...notes, ...cardContradictions(card)] };
}

/** A card as a form shows it for editing. `checkCard` gives the same card back. */
export function cardText(card: Card): Record<keyof Card, string> {
  return {
    name: card.name,
    type: card.type,
    size: String(card.size),
    move: card.move,
    damage: card.damage,
    overheat: String(card.overheat),
    armor: String(card.armor),
    structure: String(card.structure),
    specials: card.specials.join(', '),
    skill: String(card.skill),
    basePoints: String(card.basePoints),
    role: card.role ?? '',
    year: String(card.year ?? ''),
    threshold: String(card.threshold ?? ''),
    arcs: card.arcs?.join(' | ') ?? '',
  };
}
