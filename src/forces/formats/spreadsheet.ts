/** Any table with a row for each unit: a player's own, our export, MekBay's and MegaMek's. */

import { Refusal } from '../../common/refusal.ts';
import { oneLine, quoted } from '../../common/text.ts';
import { count } from '../../common/words.ts';
import { formationIn } from '../check/formation.ts';
import { isNothing } from '../check/reading.ts';
import type { Draft, Entry, Group } from '../draft.ts';
import type { Grid, Row } from '../input/grid.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { badFile } from '../refusal.ts';
import {
  countHeadings,
  findHeader,
  type Header,
  mergedHeader,
  readHeader,
  SURE_HEADINGS,
} from '../sheet/header.ts';
import { mekbayGroup } from '../sheet/mekbayTable.ts';
import { type Cells, cellsOf, type RowEntry, rowEntry } from '../sheet/row.ts';

const TOTAL = /^\W{0,3}(\S{1,30} ){0,3}(sub-?)?(totals?|sum|summe|gesamt)\b/i;
const LANCE_WORD = /\b(lance|star|platoon|company|squad|squadron|flight|level ii)\b/i;
const RULE = /^[\s:=_-]*$/;

/** A table whose header has been found. */
interface Sheet {
  header: Header;
  /** The rows above the header, and those below it. */
  above: Row[];
  rows: Row[];
  /** Those below it that the workbook does not show. */
  hidden: Row[];
  name: string | undefined;
  /** `Row`, or `Sheet “Mechs”, row` when there are several. */
  rowLabel: string;
}

/** A row that is not a unit but names the lance of those below it. */
interface Section {
  section: string;
  warning?: string;
}

function filled(row: Row): string[] {
  return row.cells.filter((cell) => cell.trim() !== '');
}

/** A row with one cell of its own is a remark beside the unit above, and not a second such unit. */
function withMergedCells(row: Row): Row {
  if (!row.merged || filled(row).length < 2) return row;
  const cells = [...row.cells];
  for (const [column, value] of row.merged) {
    while (cells.length <= column) cells.push('');
    cells[column] = value;
  }
  return { ...row, cells };
}

function openSheet({ rows, sheet }: Grid, isOneOfMany: boolean): Sheet | Refusal | null {
  const at = findHeader(rows);
  const first = rows[at];
  if (!first) return null;
  const merged = mergedHeader(first, rows[at + 1]);
  const header = readHeader(merged ?? first);
  if (header instanceof Refusal) return header;
  const rowLabel = isOneOfMany ? `Sheet ${quoted(sheet ?? '')}, row` : 'Row';
  const below = rows.slice(at + (merged ? 2 : 1));
  return {
    header,
    above: rows.slice(0, at),
    rows: below.filter(({ hidden }) => !hidden).map(withMergedCells),
    hidden: below.filter(({ hidden }) => hidden),
    name: sheet,
    rowLabel,
  };
}

/** In a text file, cells past the last heading mean that a delimiter inside a value has shifted the row. */
function withoutOverflow(row: Row, { keys, columns }: Header): Row {
  const last = keys.length - 1;
  if (row.fault || row.cells.slice(keys.length).every((cell) => cell.trim() === '')) return row;
  if (columns.specials === last)
    return { ...row, cells: [...row.cells.slice(0, last), row.cells.slice(last).join(',')] };
  const fault = `It has ${row.cells.length} cells for ${keys.length} headings. Put quotation marks around a value that holds a comma.`;
  return { ...row, fault };
}

function sectionOf(row: Row, cells: Cells, where: string): Section | undefined {
  const [only = '', ...others] = filled(row);
  if (others.length > 0) return undefined;
  if (cells.lance) return { section: cells.lance };
  const warning = `${where} holds only ${quoted(only)}, which was read as the name of a lance.`;
  return LANCE_WORD.test(only) ? { section: only, warning } : undefined;
}

/** Warns of values under no heading, once for each column. A first column of numbers only counts the rows. */
function* unheaded({ cells }: Row, { keys }: Header, where: string, told: Set<number>): Generator<string> {
  for (const [at, cell] of cells.slice(0, FORCE_LIMITS.columns).entries()) {
    if (keys[at] || told.has(at) || isNothing(cell.trim()) || (at === 0 && /^\s*\d+\.?\s*$/.test(cell)))
      continue;
    told.add(at);
    yield `Column ${at + 1} has no heading, so it was not read. ${where} has ${quoted(cell)} there.`;
  }
}

function hiddenRowsWarning({ hidden, rowLabel }: Sheet): string[] {
  const [first, ...others] = hidden;
  if (!first) return [];
  const start = `${rowLabel} ${first.number}`;
  return others.length === 0
    ? [`${start} is hidden, so it was not read.`]
    : [`${start} and ${count(others.length, 'later row')} are hidden, so they were not read.`];
}

function* readRows(sheet: Sheet): Generator<RowEntry | Section | string> {
  let { header } = sheet;
  const told = new Set<number>();
  for (const source of sheet.rows) {
    const where = `${sheet.rowLabel} ${source.number}`;
    const row = sheet.name === undefined ? withoutOverflow(source, header) : source;
    const cells = cellsOf(row, header);
    const hasStats = /\d/.test(cells.move ?? '') && /\d/.test(cells.size ?? '');
    if (!hasStats && countHeadings(source.cells) >= SURE_HEADINGS) {
      const next = readHeader(source);
      if (next instanceof Refusal) yield `${where} and the rows below it were not read: ${next.message}`;
      if (next instanceof Refusal) return;
      yield* next.warnings.filter((warning) => !header.warnings.includes(warning));
      header = next;
    } else if (hasStats || !isDecoration(row, cells)) {
      if (hasStats && !row.fault) yield* unheaded(row, header, where, told);
      yield (!hasStats && sectionOf(row, cells, where)) || rowEntry(row, cells, header, where);
    }
  }
}

/** A line of dashes, or a total. */
function isDecoration(row: Row, { move, type }: Cells): boolean {
  const isTotal = (cell: string): boolean => TOTAL.test(cell.trim());
  return (
    row.cells.every((cell) => RULE.test(cell)) ||
    (!/^[a-z]{2}$/i.test(type ?? '') && !/["a-z]/i.test(move ?? '') && row.cells.some(isTotal))
  );
}

/** With merged cells, or to save typing, each lance is named only on its first row. */
function namesEachLanceOnce({ header, rows }: Sheet): boolean {
  const { lance = -1, move = -1 } = header.columns;
  const names = rows
    .filter((row) => /\d/.test(row.cells[move] ?? ''))
    .map((row) => row.cells[lance]?.trim() ?? '');
  const given = names.filter((name) => name !== '');
  return (
    header.format === 'spreadsheet' &&
    Boolean(names[0]) &&
    given.length < names.length &&
    new Set(given).size === given.length
  );
}

/** A title just above the header names the first lance, if other rows name the later ones. */
function firstSection({ above, rows }: Sheet): string | undefined {
  const isLanceTitle = (row: Row): boolean => filled(row).length === 1 && LANCE_WORD.test(row.cells.join(''));
  const title = above.at(-1);
  return title && isLanceTitle(title) && rows.some(isLanceTitle) ? filled(title)[0] : undefined;
}

/** A formation names a lance only when nothing else does. */
function lanceName(
  { name, formation = '' }: Group,
  section: string | undefined,
  { columns }: Header,
): string {
  if (isNothing(formation)) return oneLine(name || (section ?? ''));
  return oneLine((columns.lance !== columns.formation && name) || section || formation);
}

/** The first row that gives a lance's formation settles it. */
function takeFormation(group: Group, { lance, notes }: RowEntry): void {
  const [settled, written] = [oneLine(group.formation ?? ''), oneLine(lance.formation ?? '')];
  const meaning = (text: string): string => JSON.stringify(formationIn(text) ?? text.toLowerCase());
  group.kind ||= lance.kind;
  if (isNothing(settled)) group.formation = written;
  else if (!isNothing(written) && written !== settled && meaning(written) !== meaning(settled))
    notes?.push(
      `Formation is ${quoted(written)}, but an earlier row of its lance has ${quoted(settled)}, which is used.`,
    );
}

function* sheetItems(sheet: Sheet, groups: Map<string, Group>, isLance: boolean): Generator<Entry | string> {
  yield* sheet.header.warnings;
  yield* hiddenRowsWarning(sheet);
  for (const row of sheet.above.filter((each) => filled(each).length > SURE_HEADINGS)) {
    yield `${sheet.rowLabel} ${row.number} is above the headings, so it was not read: ${quoted(filled(row).join(', '))}.`;
  }
  const fillsDown = namesEachLanceOnce(sheet);
  if (fillsDown)
    yield 'Each lance is named only once, so a unit with a blank Lance joined the lance above it.';
  let section = firstSection(sheet) ?? (isLance ? sheet.name : undefined);
  for (const item of readRows(sheet)) {
    if (typeof item === 'string') yield item;
    else if ('section' in item) {
      section = item.section;
      if (item.warning) yield item.warning;
    } else {
      if (fillsDown && item.lance.name) section = item.lance.name;
      const name = lanceName(item.lance, section, sheet.header);
      const key = name.toLowerCase();
      if (name !== '' && !groups.has(key)) {
        const warnings: string[] = [];
        const isMekbay = sheet.header.format === 'mekbay';
        groups.set(key, isMekbay ? mekbayGroup(name, (sentence) => warnings.push(sentence)) : { name });
        yield* warnings;
      }
      item.group = groups.get(key);
      if (item.group) takeFormation(item.group, item);
      yield item;
    }
  }
}

function* items(sheets: Sheet[], skipped: string[]): Generator<Entry | string> {
  const groups = new Map<string, Group>();
  yield* skipped;
  for (const sheet of sheets) yield* sheetItems(sheet, groups, sheets.length > 1);
}

/** From the first row that gives one. MekBay names its sheet after the force. */
function forceNameOf({ header, rows, name }: Sheet): string | undefined {
  const named = rows.find((row) => row.cells[header.columns.force ?? -1]?.trim());
  if (named) return cellsOf(named, header).force;
  return header.format === 'mekbay' ? name : undefined;
}

/** Reads every visible sheet that has the headings. Null when none has any. */
export function readTables(tables: Grid[]): Draft | Refusal | null {
  const used = tables.filter(({ rows, hidden }) => rows.length > 0 && !hidden);
  const unseen = tables.flatMap(({ rows, hidden, sheet = '' }) =>
    rows.length > 0 && hidden ? `Sheet ${quoted(sheet)} is hidden, so it was not read.` : [],
  );
  const opened = used.map((table) => openSheet(table, used.length > 1));
  const sheets = opened.filter((sheet): sheet is Sheet => sheet !== null && !(sheet instanceof Refusal));
  const [first] = sheets;
  if (!first) {
    const onlyHidden =
      unseen.length > 0 ? badFile('noUnits', `No visible sheet holds units. ${unseen[0]}`) : null;
    return opened.find((sheet) => sheet instanceof Refusal) ?? onlyHidden;
  }
  const skipped = opened.flatMap((sheet, at) => {
    const start = `Sheet ${quoted(used[at]?.sheet ?? '')} was not read`;
    if (sheet === null) return `${start}: it has no headings such as Name, Move and Armor.`;
    return sheet instanceof Refusal ? `${start}: ${sheet.message}` : [];
  });
  return {
    format: first.header.format,
    name: forceNameOf(first),
    items: items(sheets, [...unseen, ...skipped]),
  };
}
