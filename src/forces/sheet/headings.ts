/** The headings that each column goes by, in MekBay's and MegaMek's tables and in players' own. */
import { fold } from '../../common/text.ts';

function rangeHeadings(letter: string, word: string): string {
  const forms = [letter, word].flatMap((name) => [
    name,
    `dmg ${name}`,
    `damage ${name}`,
    `${name} dmg`,
    `${name} damage`,
  ]);
  return [...forms, `${word} range`].join(', ');
}

/** The first heading is the one that we write. When a table has two for one column, the earlier here is read. */
const HEADINGS = {
  force: 'Force, force name',
  lance: 'Lance, lance name, group, group name, star, platoon, squad',
  formation: 'Formation, formation type, formation bonus, lance formation, lance type',
  kind: 'Lance kind, group label',
  name: 'Name, unit name, mech name, unit, mech, battlemech, element',
  chassis: 'Chassis',
  model: 'Model, variant',
  nickname: 'Nickname, custom name, callsign',
  pilot: 'Pilot, pilot name, mechwarrior, warrior',
  pilotAbilities: 'Pilot abilities, pilot ability, special pilot abilities, special pilot ability, SPAs, SPA',
  commander: 'Commander, force commander, CO, leader',
  quantity: 'Quantity, qty, count',
  type: 'Type, TP, unit type',
  role: 'Role',
  year: 'Year, intro year, year introduced, date introduced, introduced, intro',
  size: 'Size, SZ',
  move: 'Move, MV, movement, MV (THR), move/thrust, speed',
  jump: 'Jump, jump move',
  tmm: 'TMM',
  damage:
    'Damage, dmg, S/M/L, S/M/L/E, dmg S/M/L, damage S/M/L, dmg S/M/L/E, damage S/M/L/E, short/medium/long',
  short: rangeHeadings('S', 'short'),
  medium: `${rangeHeadings('M', 'medium')}, med`,
  long: rangeHeadings('L', 'long'),
  extreme: `${rangeHeadings('E', 'extreme')}, ext`,
  shortMinimal: 'S*',
  mediumMinimal: 'M*',
  longMinimal: 'L*',
  extremeMinimal: 'E*',
  overheat: 'OV, overheat, overheat value, OH',
  armor: 'Armor, armour, arm, A',
  structure: 'Structure, str, struct, struc, internal structure, internal',
  threshold: 'Threshold, TH, thr',
  specials: 'Specials, special, abilities, special abilities, spec, specs',
  arcs: 'Arcs',
  skill: 'Skill, pilot skill, skill rating, skill level, gunnery',
  basePoints: 'PV, base PV, base points, point value, points value, points, pts, cost',
  adjustedPoints: 'Adjusted PV, adj PV, adjusted points, final PV',
  lostArmor: 'Armor lost, armour lost, armor damage, armour damage, lost armor',
  lostStructure: 'Structure lost, structure damage, lost structure',
  heat: 'Heat, current heat',
  hits: 'Hits, critical hits, crits, criticals',
  destroyed: 'Destroyed',
} as const;

export type Column = keyof typeof HEADINGS;

export interface Meaning {
  column: Column;
  /** Lower is better. */
  rank: number;
}

const MAX_HEADING_LENGTH = 60;

/** MegaMek's `S*` is another column than `S`. Elsewhere a star marks a footnote. */
export function headingKey(heading: string): string {
  if (heading.length > MAX_HEADING_LENGTH) return '';
  return fold(heading) + (/^\s*[smle]\*\s*$/i.test(heading) ? '*' : '');
}

const MEANINGS = new Map<string, Meaning>(
  Object.entries(HEADINGS).flatMap(([column, headings]) =>
    headings
      .split(', ')
      .map((heading, rank): [string, Meaning] => [headingKey(heading), { column: column as Column, rank }]),
  ),
);

/** A remark in brackets may follow a heading: `Move (inches)`, `Armor (A)`. */
export function meaningOf(heading: string): Meaning | undefined {
  const key = headingKey(heading);
  if (key === '') return undefined;
  const remarked = /^(.+?)[([]/s.exec(heading)?.[1];
  const meaning = MEANINGS.get(key);
  if (meaning || remarked === undefined) return meaning;
  const plain = MEANINGS.get(headingKey(remarked));
  return plain && { ...plain, rank: plain.rank + 0.5 };
}

export function headingOf(column: Column): string {
  return HEADINGS[column].split(', ')[0] ?? column;
}
