/** Bytes to text, in the encodings that spreadsheets and editors save. */

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import type { Refusal } from '../../common/refusal.ts';
import { badFile } from '../refusal.ts';

/** More than any force. chardet takes most of a second for each megabyte, and a catalog may have forty. */
const SAMPLE_BYTES = 256 * 1024;

const UNREADABLE = badFile(
  'unknownFormat',
  'This is not a force file: it has zero bytes in it, as pictures and programs do. If it is text in UTF-16 without a byte order mark, or in UTF-32, save it as UTF-8.',
);

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}

export function decode(bytes: Uint8Array): string | Refusal {
  // chardet's first guess is no use here: it takes a long UTF-8 roster with one accent for Latin-1.
  const isUtf8 = analyse(bytes.subarray(0, SAMPLE_BYTES)).some(({ name }) => name === 'UTF-8');
  // As in a browser, a byte order mark outweighs the encoding that is named here.
  const text = legacyHookDecode(bytes, isUtf8 ? 'utf-8' : 'windows-1252');
  return text.includes('\0') ? UNREADABLE : text;
}

/** Text that is copied from a chat may keep its code fence. */
const FENCE = /^```\w{0,12}$/gm;

/** One kind of line end, and no byte-order mark, code fence or DOS end-of-file mark. */
export function tidyLines(text: string): string {
  const lines = text
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(/^\ufeff+/, '')
    .replace(FENCE, '');
  return lines.endsWith('\x1a') ? lines.slice(0, -1) : lines;
}
