/** An Excel workbook to one table for each sheet. Load it with `import()`, so that a phone fetches it only when needed. */

import { Parser } from 'htmlparser2';
import { Refusal } from '../../common/refusal.ts';
import { occursOver } from '../../common/text.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { badFile, TOO_MANY_VALUES } from '../refusal.ts';
import { type Grid, isBlank, type Row } from './grid.ts';
import { BROKEN_WORKBOOK, unzipTexts } from './zip.ts';

const PARTS =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/;
const DAY_MS = 86_400_000;
const MAX_SHEETS = 200;
/** A workbook's parts nest about ten deep. The parser slows down with depth. */
const MAX_DEPTH = 100;

const NOT_A_WORKBOOK = badFile(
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

type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefix. Either handler may throw a refusal, which ends the reading. */
interface Visitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what the element holds after its last child. */
  close?(name: string, text: string): void;
}

function unprefixed(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function visit(xml: string | undefined, visitor: Visitor): void {
  let text = '';
  let depth = 0;
  const handlers = {
    onopentag(name: string, attributes: Attributes): void {
      if (++depth > MAX_DEPTH) throw BROKEN_WORKBOOK;
      text = '';
      visitor.open?.(unprefixed(name), attributes);
    },
    ontext(chunk: string): void {
      text += chunk;
    },
    onclosetag(name: string): void {
      depth--;
      visitor.close?.(unprefixed(name), text);
      text = '';
    },
  };
  new Parser(handlers, { xmlMode: true }).end(xml ?? '');
}

/** Excel writes some characters in a way of its own, such as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

function elementsNamed(xml: string | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  visit(xml, {
    open(name, attributes): void {
      if (name === wanted && found.length < MAX_SHEETS * 2) found.push(attributes);
    },
  });
  return found;
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let isPhonetic = false;
  visit(xml, {
    open(name): void {
      if (name === 'si') strings.push('');
      if (name === 'rPh') isPhonetic = true;
    },
    close(name, text): void {
      if (name === 'rPh') isPhonetic = false;
      if (name === 't' && !isPhonetic) strings.push((strings.pop() ?? '') + unescaped(text));
    },
  });
  return strings;
}

function dateStyles(xml: string): boolean[] {
  const dateFormats = new Set(['14', '15', '16', '17', '22']);
  const styles: boolean[] = [];
  let isCellStyle = false;
  visit(xml, {
    open(name, { formatCode = '', numFmtId = '0' }): void {
      const code = formatCode.slice(0, 200).replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
      if (name === 'numFmt' && /[dy]/i.test(code)) dateFormats.add(numFmtId);
      if (name === 'cellXfs') isCellStyle = true;
      if (name === 'xf' && isCellStyle) styles.push(dateFormats.has(numFmtId));
    },
    close(name): void {
      if (name === 'cellXfs') isCellStyle = false;
    },
  });
  return styles;
}

/** A date comes out as `2001-03-02`, so that damage which Excel took for a date is never read as a number. */
function cellText({ t: type = 'n', s: style }: Attributes, value: string, book: Workbook): string {
  if (type === 's') return book.strings[Number(value)] ?? '#REF!';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.slice(0, 10);
  if (type !== 'n' || value === '') return unescaped(value);
  const date = book.dateStyles[Number(style)] && new Date(book.epochMs + Number(value) * DAY_MS);
  if (date && !Number.isNaN(date.getTime())) return date.toISOString().slice(0, 10);
  return String(Number(Number(value).toPrecision(15)));
}

function columnOf({ r: reference = '' }: Attributes): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

function readRows(xml: string, book: Workbook): Row[] {
  const rows: Row[] = [];
  let row: Row = { number: 0, cells: [] };
  let cell: Attributes | undefined;
  let column = -1;
  visit(xml, {
    open(name, attributes): void {
      if (name === 'row') {
        row = { number: Number(attributes.r) || row.number + 1, cells: [] };
        column = -1;
      } else if (name === 'c') {
        cell = attributes;
        column = columnOf(cell) ?? column + 1;
      }
    },
    close(name, text): void {
      if ((name === 'v' || name === 't') && cell && column < FORCE_LIMITS.columns) {
        for (; row.cells.length <= column; book.cellsLeft--) row.cells.push('');
        row.cells[column] += cellText(cell, text, book);
      } else if (name === 'row' && !isBlank(row.cells)) rows.push(row);
      if (book.cellsLeft < 0 || rows.length > FORCE_LIMITS.lines) throw TOO_MANY_VALUES;
    },
  });
  return rows;
}

export function readWorkbook(bytes: Uint8Array): Grid[] | Refusal {
  const parts = unzipTexts(bytes, PARTS);
  if (parts instanceof Refusal) return parts;
  try {
    return readParts(parts);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function readParts(parts: Map<string, string>): Grid[] | Refusal {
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
  const links = elementsNamed(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const tables: Grid[] = [];
  for (const sheet of elementsNamed(index, 'sheet')) {
    const linkId = Object.entries(sheet).find(([name]) => unprefixed(name) === 'id')?.[1];
    const path = `xl/${links.find(({ Id }) => Id === linkId)?.Target?.replace(/^\/xl\//, '')}`;
    if (path.startsWith('xl/chartsheets/')) continue;
    const xml = parts.get(path);
    if (xml === undefined) return BROKEN_WORKBOOK;
    parts.delete(path);
    tables.push({ sheet: unescaped(sheet.name ?? ''), rows: readRows(xml, book) });
  }
  return tables;
}
