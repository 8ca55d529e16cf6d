/** An Excel workbook to one table for each sheet. Load it with `import()`, so that a phone fetches it only when needed. */

import { occursOver } from '../../common/text.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { ForceRefusal, TOO_MANY_VALUES } from '../refusal.ts';
import { type Grid, isBlank, type Row } from './table.ts';
import { attribute, type Tag, tags, unescaped } from './xml.ts';
import { BROKEN_WORKBOOK, unzipTexts } from './zip.ts';

const PARTS =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/;
const DAY_MS = 86_400_000;
const MAX_SHEETS = 200;

const NOT_A_WORKBOOK = new ForceRefusal(
  'unknownFormat',
  'This is a zip file or a document but not an Excel workbook, so save the units as XLSX or CSV.',
);

interface Workbook {
  strings: string[];
  /** For each cell style, whether it shows a number as a date. */
  dateStyles: boolean[];
  epochMs: number;
  /** How many more cells may be read, over all sheets. */
  cellsLeft: number;
}

function tagsNamed(xml: string | undefined, name: string): Tag[] {
  const found: Tag[] = [];
  for (const tag of tags(xml ?? '')) {
    if (tag.name === name && found.push(tag) === MAX_SHEETS * 2) break;
  }
  return found;
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let isPhonetic = false;
  for (const { name, text } of tags(xml)) {
    if (name === 'si') strings.push('');
    else if (name === 'rPh' || name === '/rPh') isPhonetic = name === 'rPh';
    else if (name === 't' && !isPhonetic) strings.push((strings.pop() ?? '') + unescaped(text));
  }
  return strings;
}

function dateStyles(xml: string): boolean[] {
  const dateFormats = new Set(['14', '15', '16', '17', '22']);
  const styles: boolean[] = [];
  let isCellStyle = false;
  for (const tag of tags(xml)) {
    if (tag.name === 'numFmt') {
      const code = (attribute(tag, 'formatCode') ?? '').slice(0, 200).replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
      if (/[dy]/i.test(code)) dateFormats.add(attribute(tag, 'numFmtId') ?? '');
    } else if (tag.name.endsWith('cellXfs')) isCellStyle = tag.name === 'cellXfs';
    else if (tag.name === 'xf' && isCellStyle)
      styles.push(dateFormats.has(attribute(tag, 'numFmtId') ?? '0'));
  }
  return styles;
}

/** A date comes out as `2001-03-02`, so that damage which Excel took for a date is never read as a number. */
function cellText(cell: Tag, value: string, book: Workbook): string {
  const type = attribute(cell, 't') ?? 'n';
  if (type === 's') return book.strings[Number(value)] ?? '#REF!';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.slice(0, 10);
  if (type !== 'n' || value === '') return unescaped(value);
  const date =
    book.dateStyles[Number(attribute(cell, 's'))] && new Date(book.epochMs + Number(value) * DAY_MS);
  if (date && !Number.isNaN(date.getTime())) return date.toISOString().slice(0, 10);
  return String(Number(Number(value).toPrecision(15)));
}

function columnOf(cell: Tag): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(attribute(cell, 'r') ?? '')?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

function readRows(xml: string, book: Workbook): Row[] | ForceRefusal {
  const rows: Row[] = [];
  let row: Row = { number: 0, cells: [] };
  let cell: Tag | undefined;
  let column = -1;
  for (const tag of tags(xml)) {
    if (tag.name === 'row') {
      row = { number: Number(attribute(tag, 'r')) || row.number + 1, cells: [] };
      column = -1;
    } else if (tag.name === 'c') {
      cell = tag;
      column = columnOf(tag) ?? column + 1;
    } else if ((tag.name === 'v' || tag.name === 't') && cell && column < FORCE_LIMITS.columns) {
      for (; row.cells.length <= column; book.cellsLeft--) row.cells.push('');
      row.cells[column] += cellText(cell, tag.text, book);
    } else if (tag.name === '/row' && !isBlank(row.cells)) rows.push(row);
    if (book.cellsLeft < 0 || rows.length > FORCE_LIMITS.lines) return TOO_MANY_VALUES;
  }
  return rows;
}

export function readWorkbook(bytes: Uint8Array): Grid[] | ForceRefusal {
  const parts = unzipTexts(bytes, PARTS);
  if (parts instanceof ForceRefusal) return parts;
  const index = parts.get('xl/workbook.xml');
  if (index === undefined) return parts.size === 0 ? NOT_A_WORKBOOK : BROKEN_WORKBOOK;
  const strings = parts.get('xl/sharedStrings.xml') ?? '';
  if (occursOver(strings, '<', FORCE_LIMITS.values)) return TOO_MANY_VALUES;
  const book: Workbook = {
    strings: sharedStrings(strings),
    dateStyles: dateStyles(parts.get('xl/styles.xml') ?? ''),
    epochMs: /date1904="(1|true)"/.test(index) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
    cellsLeft: FORCE_LIMITS.values,
  };
  const links = tagsNamed(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const tables: Grid[] = [];
  for (const sheet of tagsNamed(index, 'sheet')) {
    const link = links.find((each) => attribute(each, 'Id') === attribute(sheet, 'id'));
    const path = `xl/${(link && attribute(link, 'Target'))?.replace(/^\/xl\//, '')}`;
    if (path.startsWith('xl/chartsheets/')) continue;
    const xml = parts.get(path);
    if (xml === undefined) return BROKEN_WORKBOOK;
    parts.delete(path);
    const rows = readRows(xml, book);
    if (rows instanceof ForceRefusal) return rows;
    tables.push({ sheet: attribute(sheet, 'name') ?? '', rows });
  }
  return tables;
}
