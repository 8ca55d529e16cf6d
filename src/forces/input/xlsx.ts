/** An Excel workbook to one table for each sheet. Load it with `import()`, so that a phone fetches it only when needed. */

import { Parser } from 'htmlparser2';
import { Refusal } from '../../common/refusal.ts';
import { occursOver } from '../../common/text.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { badFile, TOO_MANY_VALUES } from '../refusal.ts';
import { type Grid, isBlank, type Row, UNCALCULATED } from './grid.ts';
import { BROKEN_WORKBOOK, unzipTexts } from './zip.ts';

const PARTS =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/;
const DAY_MS = 86_400_000;
const BUILT_IN_DATES = ['14', '15', '16', '17', '22'];
const PLAIN: Style = { isDate: false, suffix: '' };
const MAX_SHEETS = 200;
/** A workbook's parts nest about ten deep. The parser slows down with depth. */
const MAX_DEPTH = 100;

const NOT_A_WORKBOOK = badFile(
  'unknownFormat',
  'This is a zip file or a document but not an Excel workbook, so save the units as XLSX or CSV.',
);

/** How a cell shows a number. */
interface Style {
  isDate: boolean;
  /** What a custom format adds that a card would print too: the `"j` of `8"j`, or the star of `0*`. */
  suffix: string;
}

interface Workbook {
  strings: string[];
  styles: Style[];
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

function styleOf(formatCode: string): Style {
  const code = formatCode.slice(0, 200);
  const literal = /^(?:0|#|General)((?:"[^"]*"|\\.)+)$/.exec(code)?.[1] ?? '';
  const suffix = literal.replace(/"([^"]*)"|\\(.)/g, '$1$2');
  return {
    isDate: /[dy]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '')),
    suffix: /^(["”″][a-z]?|j|\*)$/.test(suffix) ? suffix : '',
  };
}

function cellStyles(xml: string): Style[] {
  const formats = new Map(BUILT_IN_DATES.map((id) => [id, styleOf('d')]));
  const styles: Style[] = [];
  let isCellStyle = false;
  visit(xml, {
    open(name, { formatCode = '', numFmtId = '0' }): void {
      if (name === 'numFmt') formats.set(numFmtId, styleOf(formatCode));
      if (name === 'cellXfs') isCellStyle = true;
      if (name === 'xf' && isCellStyle) styles.push(formats.get(numFmtId) ?? PLAIN);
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
  const { isDate, suffix } = book.styles[Number(style)] ?? PLAIN;
  const date = isDate && new Date(book.epochMs + Number(value) * DAY_MS);
  if (date && !Number.isNaN(date.getTime())) return date.toISOString().slice(0, 10);
  return String(Number(Number(value).toPrecision(15))) + suffix;
}

function columnOf({ r: reference = '' }: Attributes): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

/** Notes, in each lower row of a merged range such as `C2:C5`, the value that the range shows. */
function noteMerge(range: string, rows: ReadonlyMap<number, Row>, book: Workbook): void {
  const [, top, bottom] = /^[A-Z]+(\d+):[A-Z]+(\d+)$/.exec(range)?.map(Number) ?? [];
  const column = columnOf({ r: range }) ?? 0;
  const value = rows.get(top ?? 0)?.cells[column];
  if (!value || !top || !bottom) return;
  for (let number = top + 1; number <= bottom && book.cellsLeft >= 0; number++, book.cellsLeft--) {
    const row = rows.get(number);
    if (row) row.merged = (row.merged ?? new Map<number, string>()).set(column, value);
  }
}

function readRows(xml: string, book: Workbook): Row[] {
  const rows: Row[] = [];
  const byNumber = new Map<number, Row>();
  let row: Row = { number: 0, cells: [] };
  let cell: Attributes | undefined;
  let column = -1;
  let lacksResult = false;
  const add = (text: string): void => {
    if (column >= FORCE_LIMITS.columns) return;
    for (; row.cells.length <= column; book.cellsLeft--) row.cells.push('');
    row.cells[column] += text;
  };
  visit(xml, {
    open(name, attributes): void {
      if (name === 'row') {
        row = {
          number: Number(attributes.r) || row.number + 1,
          cells: [],
          hidden: /^(1|true)$/.test(attributes.hidden ?? ''),
        };
        column = -1;
      } else if (name === 'c') {
        cell = attributes;
        column = columnOf(cell) ?? column + 1;
        lacksResult = false;
      } else if (name === 'f') lacksResult = true;
      else if (name === 'mergeCell') noteMerge(attributes.ref ?? '', byNumber, book);
    },
    close(name, text): void {
      if ((name === 'v' || name === 't') && cell) {
        // Only a formula that gives text can have an empty result.
        if (text !== '' || cell.t === 'str') lacksResult = false;
        if (!lacksResult) add(cellText(cell, text, book));
      } else if (name === 'c' && lacksResult) add(UNCALCULATED);
      else if (name === 'row' && !isBlank(row.cells)) {
        rows.push(row);
        byNumber.set(row.number, row);
      }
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
    styles: cellStyles(parts.get('xl/styles.xml') ?? ''),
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
    const hidden = /^(very)?hidden$/i.test(sheet.state ?? '');
    tables.push({ sheet: unescaped(sheet.name ?? ''), hidden, rows: readRows(xml, book) });
  }
  return tables;
}
