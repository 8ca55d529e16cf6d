/** The way in: a file's bytes or pasted text to a force. The content decides the format. */

import { packedIn, unpack } from '../common/packing.ts';
import { Refusal } from '../common/refusal.ts';
import { occursOver } from '../common/text.ts';
import { assemble } from './assemble.ts';
import { LIST_OF_NAMES, PDF, recogniseNamesOnly, refuseText } from './check/namesOnly.ts';
import type { Draft } from './draft.ts';
import type { ReadForce } from './force.ts';
import { readJeffs } from './formats/jeffs.ts';
import { readLancecall } from './formats/lancecall.ts';
import { readMasterUnitList } from './formats/masterUnitList.ts';
import { readMegamekBlocks } from './formats/megamekBlocks.ts';
import { readMekbayCatalog } from './formats/mekbayCatalog.ts';
import { readTables } from './formats/spreadsheet.ts';
import { decode, startsWith, tidyLines } from './input/decode.ts';
import { readDelimited } from './input/delimited.ts';
import { parseJson } from './input/json.ts';
import { FORCE_LIMITS } from './limits.ts';
import { FORCE_LINK } from './link.ts';
import { badFile, FILE_TOO_LARGE, TOO_MANY_VALUES, UNKNOWN_FORMAT } from './refusal.ts';
import { countHeadings } from './sheet/header.ts';

const EMPTY = badFile('empty', 'There is nothing in it, so choose a force file or paste its text.');
const OLD_WORKBOOK = badFile(
  'unknownFormat',
  'This is an old or password-protected Office file, so save it as XLSX or CSV without a password.',
);

/** A spreadsheet's title may start with a bracket too. */
const JSON_START = /^\s*(\/\/.*\n){0,5}(\{|\[\s*([[{"\]]|$))/;

function readJson(text: string, fileName: string): Draft | Refusal {
  const json = parseJson(text);
  if (json instanceof Refusal) return (/^\s*\{\s*\{/.test(text) && recogniseNamesOnly(text)) || json;
  const isNames = Array.isArray(json) && typeof json[0] === 'string';
  return (
    readLancecall(json) ??
    readMekbayCatalog(json) ??
    readMasterUnitList(json) ??
    readJeffs(json, fileName) ??
    (isNames ? LIST_OF_NAMES : UNKNOWN_FORMAT)
  );
}

/** A link to another Lancecall, pasted here. */
function readLink(text: string): Draft | Refusal | null {
  const packed = packedIn(text, FORCE_LINK);
  if (packed === undefined) return null;
  const json = unpack(packed, FORCE_LINK);
  return json instanceof Refusal ? json : readJson(json, '');
}

function readText(source: string, fileName: string): Draft | Refusal {
  if (occursOver(source, '\r\n`', FORCE_LIMITS.values)) return TOO_MANY_VALUES;
  const text = tidyLines(source);
  if (text.trim() === '') return EMPTY;
  if (JSON_START.test(text)) return readJson(text, fileName);
  const blocks = readMegamekBlocks(text);
  if (blocks) return blocks;
  const table = readDelimited(text, countHeadings);
  const draft = table instanceof Refusal ? table : readTables([table]);
  if (draft && !(draft instanceof Refusal)) return draft;
  return readLink(text) ?? recogniseNamesOnly(text) ?? draft ?? refuseText(text);
}

async function readBytes(bytes: Uint8Array, fileName: string): Promise<Draft | Refusal> {
  if (startsWith(bytes, '%PDF-')) return PDF;
  if (startsWith(bytes, '\xd0\xcf\x11\xe0')) return OLD_WORKBOOK;
  if (!startsWith(bytes, 'PK\x03\x04')) {
    const text = decode(bytes);
    return text instanceof Refusal ? text : readText(text, fileName);
  }
  const tables = (await import('./input/xlsx.ts')).readWorkbook(bytes);
  return tables instanceof Refusal ? tables : (readTables(tables) ?? UNKNOWN_FORMAT);
}

/**
 * The force with its warnings, or why there is none. The file's name serves as the force's when the file has no other.
 * It rejects only if the workbook reader cannot be fetched.
 */
export async function readForce(input: Uint8Array | string, fileName = ''): Promise<ReadForce | Refusal> {
  if (input.length > FORCE_LIMITS.fileBytes) return FILE_TOO_LARGE;
  const draft = typeof input === 'string' ? readText(input, fileName) : await readBytes(input, fileName);
  return draft instanceof Refusal ? draft : assemble(draft, fileName);
}
