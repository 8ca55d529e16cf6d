/** Text to a table, whatever separates its cells. */
import Papa from 'papaparse';
import type { Refusal } from '../../common/refusal.ts';
import { occursOver } from '../../common/text.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { TOO_MANY_VALUES } from '../refusal.ts';
import { type Grid, isBlank, type Row } from './grid.ts';

const DELIMITERS = ['\t', ',', ';', '|'];
const SAMPLE_LENGTH = 32_000;
const SAMPLE_LINES = 100;

/** Excel's hint, such as `sep=;`. Excel does not count it as a row. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;

/** How much a row looks like a header. */
type Score = (cells: string[]) => number;

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' });
}

/** The delimiter that gives the best header, and that header's width. */
function sniff(text: string, delimiters: string[], score: Score): { delimiter: string; width: number } {
  const lines = text.trimStart().slice(0, SAMPLE_LENGTH).split('\n', SAMPLE_LINES);
  let best = { delimiter: ',', width: 0, score: 0 };
  for (const delimiter of delimiters) {
    for (const line of lines) {
      const cells = line.split(delimiter);
      const found = { delimiter, width: cells.length, score: score(cells) };
      if (found.score > best.score) best = found;
    }
  }
  return best;
}

/** An inch mark on a later line can close a quote that was left open, and so join two rows without an error. */
function swallowsRow(cell: string, delimiter: string, width: number): boolean {
  return cell.includes('\n') && occursOver(cell, delimiter, Math.max(width - 3, 2));
}

/** One line alone, so that its bad quote cannot spoil the lines after it. */
function parseLine(line: string, delimiter: string): Omit<Row, 'number'> {
  if (!line.includes('"')) return { cells: line.split(delimiter) };
  const { data, errors } = parse(line, delimiter);
  if (errors.length === 0) return { cells: data[0] ?? [] };
  const cells = line.split(delimiter);
  // Tab-separated exports do not quote, so a name may well begin with a quotation mark.
  return delimiter === '\t'
    ? { cells }
    : { cells, fault: 'A quotation mark opens a cell and never closes it.' };
}

/** Hand-written files put a space between the delimiter and an opening quote. */
function closeUp(text: string, delimiter: string): string {
  if (!/^[,;]$/.test(delimiter) || !text.includes(`${delimiter} "`)) return text;
  const cell = new RegExp(
    `(?<=^|${delimiter}) {0,40}("(?:[^"]|""){0,4000}")(?= {0,40}(?:${delimiter}|$))`,
    'gm',
  );
  return text.replace(cell, '$1');
}

/** A spreadsheet can save a million empty rows after the last real one. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t \n'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

export function readDelimited(source: string, score: Score): Grid | Refusal {
  const hint = SEPARATOR_LINE.exec(source);
  const body = withoutEmptyTail(source.slice(hint?.[0].length));
  const { delimiter, width } = sniff(body, hint?.[1] ? [hint[1], ...DELIMITERS] : DELIMITERS, score);
  if (occursOver(body, '\n', FORCE_LIMITS.lines) || occursOver(body, delimiter, FORCE_LIMITS.values)) {
    return TOO_MANY_VALUES;
  }
  const text = closeUp(body, delimiter);
  const { data, errors } = parse(text, delimiter);
  const isSound =
    errors.length === 0 && !data.some((cells) => cells.some((cell) => swallowsRow(cell, delimiter, width)));
  const rows: Row[] = isSound
    ? data.map((cells, at) => ({ number: at + 1, cells }))
    : text.split('\n').map((line, at) => ({ number: at + 1, ...parseLine(line, delimiter) }));
  return { rows: rows.filter((row) => !isBlank(row.cells)) };
}
