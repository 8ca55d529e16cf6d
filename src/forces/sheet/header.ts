/** Finds a table's header, and which column holds what. */

import type { Refusal } from '../../common/refusal.ts';
import { quoted } from '../../common/text.ts';
import { list } from '../../common/words.ts';
import { LIST_OF_NAMES, MEKBAY_CLASSIC } from '../check/namesOnly.ts';
import type { Format } from '../force.ts';
import type { Row } from '../input/grid.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { badFile } from '../refusal.ts';
import { type Column, headingKey, headingOf, type Meaning, meaningOf } from './headings.ts';
import { isMegamekTable, megamekColumns } from './megamekTable.ts';
import { isMekbayClassic, isMekbayTable, MEKBAY_WITHOUT_SPECIALS } from './mekbayTable.ts';

export type Columns = Partial<Record<Column, number>>;

export interface Header {
  format: Format;
  columns: Columns;
  /** Each heading, folded for comparing. */
  keys: string[];
  warnings: string[];
}

/** A row with this many known headings is a header beyond doubt. */
export const SURE_HEADINGS = 5;
const SEARCHED_ROWS = 100;
/** These are read by their keys, since each arc may have five columns. */
const ARC_HEADING = /^(front|left|right|rear)arc(|std|cap|scap|msl|specials)$/;

/** How many different columns the cells name. */
export function countHeadings(cells: readonly string[]): number {
  return new Set(cells.slice(0, FORCE_LIMITS.columns).flatMap((cell) => meaningOf(cell)?.column ?? [])).size;
}

/** A header may take two rows, such as Damage above S, M and L. */
export function mergedHeader(upper: Row, lower: Row | undefined): Row | undefined {
  const filled = lower?.cells.filter((cell) => cell.trim() !== '') ?? [];
  if (!lower || filled.length < 2 || countHeadings(filled) < filled.length) return undefined;
  if (lower.cells.some((cell, at) => cell !== '' && cell === upper.cells[at])) return undefined;
  const length = Math.max(upper.cells.length, lower.cells.length);
  return {
    ...upper,
    cells: Array.from({ length }, (_, at) => lower.cells[at]?.trim() || (upper.cells[at] ?? '')),
  };
}

/** The header's place among the rows, or -1. */
export function findHeader(rows: readonly Row[]): number {
  const counts = rows.slice(0, SEARCHED_ROWS).map((row) => countHeadings(row.cells));
  const sure = counts.findIndex((count) => count >= SURE_HEADINGS);
  return sure >= 0 ? sure : counts.indexOf(Math.max(2, ...counts));
}

/** A card prints `A` and `S` for armor and structure, so an `S` is Short only if the table says so. */
function meaningsOf(cells: string[], keys: string[]): (Meaning | undefined)[] {
  const meanings = cells.map(meaningOf);
  const has = (column: Column): boolean => meanings.some((meaning) => meaning?.column === column);
  const shorts = meanings.filter((meaning) => meaning?.column === 'short').length;
  if (!has('structure') && (shorts > 1 || !has('medium'))) {
    const at = keys.findIndex((key, place) => key === 's' && meanings[place + 1]?.column !== 'medium');
    if (at >= 0) meanings[at] = { column: 'structure', rank: 0 };
  }
  // Beside a base PV, a plain PV is the one at the unit's Skill.
  const base = keys.findIndex((key) => key.startsWith('base') && meaningOf(key)?.column === 'basePoints');
  return meanings.map((meaning, at) =>
    base >= 0 && at !== base && meaning?.column === 'basePoints'
      ? { column: 'adjustedPoints', rank: meaning.rank + 10 }
      : meaning,
  );
}

function missingHeadings(columns: Columns): string[] {
  const lacks = (column: Column): boolean => columns[column] === undefined;
  const ranges = (['short', 'medium', 'long'] as const).filter(lacks);
  const damage: Column[] = ranges.length === 3 ? ['damage'] : ranges;
  const name: Column[] = lacks('chassis') && lacks('model') ? ['name'] : [];
  const needed: Column[] = [
    ...name,
    'size',
    'move',
    ...(lacks('damage') ? damage : []),
    'armor',
    'structure',
  ];
  return needed.filter(lacks).map(headingOf);
}

function warningsAbout({ format, columns }: Header, unread: string[]): string[] {
  const lacks = (column: Column): boolean => columns[column] === undefined;
  return [
    lacks('specials') &&
      (format === 'mekbay'
        ? MEKBAY_WITHOUT_SPECIALS
        : 'There is no Specials column, so no unit has any specials.'),
    lacks('type') && "There is no Type column, so units that walk or jump were read as 'Mechs.",
    format === 'spreadsheet' && unread.length > 0 && `These columns were not read: ${list(unread)}.`,
  ].filter((warning) => warning !== false);
}

export function readHeader(row: Row): Header | Refusal {
  const cells = row.cells.slice(0, FORCE_LIMITS.columns);
  const keys = cells.map(headingKey);
  const meanings = meaningsOf(cells, keys);
  const columns: Columns = {};
  for (const [at, meaning] of meanings.entries()) {
    if (!meaning) continue;
    const rival = meanings[columns[meaning.column] ?? -1];
    if (rival?.rank === meaning.rank) {
      const message = `Row ${row.number} has two columns headed ${quoted(cells[at] ?? '')}, so rename or remove one.`;
      return badFile('ambiguousColumns', message);
    }
    if (!rival || meaning.rank < rival.rank) columns[meaning.column] = at;
  }
  if (columns.short !== undefined && columns.medium !== undefined && columns.long !== undefined)
    delete columns.damage;
  // Without a Lance column, players name their lances under Formation.
  if ((meanings[columns.formation ?? -1]?.rank ?? 1) < 1) columns.lance ??= columns.formation;

  const absent = missingHeadings(columns);
  if (absent.length > 0 && isMekbayClassic(keys)) return MEKBAY_CLASSIC;
  if (['Move', 'Damage', 'Armor', 'Structure'].every((heading) => absent.includes(heading)))
    return LIST_OF_NAMES;
  if (absent.length > 0) {
    const advice = absent.length > 1 ? 'them' : 'it';
    const message = `The headings in row ${row.number} lack ${list(absent)}, so add ${advice} or start from the template.`;
    return badFile('missingColumns', message);
  }

  const used = new Set(Object.values(columns));
  const isUnread = (at: number): boolean =>
    !used.has(at) && keys[at] !== '' && !ARC_HEADING.test(keys[at] ?? '');
  const unread = cells.filter((_, at) => isUnread(at)).map(quoted);
  const header: Header = { format: 'spreadsheet', columns, keys, warnings: [] };
  if (isMekbayTable(keys)) header.format = 'mekbay';
  else if (isMegamekTable(keys))
    Object.assign(header, { format: 'megamekTable', columns: megamekColumns(columns, keys) });
  header.warnings = warningsAbout(header, unread);
  return header;
}
