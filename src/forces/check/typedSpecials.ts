/** A list of specials as people type it: with commas, semicolons, line breaks or only spaces between them. */

import { oneLine } from '../../common/text.ts';
import { splitSpecials } from '../../rules/abilities/specials.ts';
import { SPECIAL_CODES } from '../../rules/abilities/table.ts';

/** As people type I-TSM. */
const UNDASHED_TSM = /\bITSM\b/gi;
/** MegaMek exports a few specials inside an error message of its own. */
const EXPORT_ERROR = /ERROR - wrong ability object \((\w+)\)/gi;

const CODES = SPECIAL_CODES.toSorted((one, other) => other.length - one.length);
const CODE = new RegExp(`^(?:${CODES.join('|')})(?![A-Z])`, 'i');
const DECIMAL_COMMA = /\b((?:CT|CK|IT|MASH|MFB) ?\d+),(\d+)(?=$|[, -])/gi;
/** The doors of a bay, as in `ST2 D2`. */
const DOORS = /^D\d+$/i;
/** Part of a name such as a pilot ability's, which some cards list among their specials. */
const PLAIN_WORD = /^[A-Za-z][a-z'’-]+$/;

function codeAtStartOf(text: string): string {
  return CODE.exec(text)?.[0] ?? '';
}

/** Whether a space ends the special that has been read so far. `CASE II`, `C3 S` and `SRM 1/1` are one each. */
function endsSpecial(special: string, lastWord: string, word: string): boolean {
  if (!/[\w)*-]$/.test(special) || !/^[a-z][\w-]/i.test(word) || DOORS.test(word)) return false;
  const [own, next] = [codeAtStartOf(special), codeAtStartOf(word)];
  if (own && next) return true;
  if (codeAtStartOf(special + word).length > special.length) return false;
  return Boolean(own || next) || !(PLAIN_WORD.test(lastWord) || PLAIN_WORD.test(word));
}

function withCommas(list: string): string {
  let result = '';
  let special = '';
  let lastWord = '';
  for (const word of list.split(' ')) {
    const ends = endsSpecial(special, lastWord, word);
    result += ends ? `,${word}` : word;
    special = ((ends ? '' : special) + word).replace(/^.*,/, '').replace(/^TUR\d?\((?=[^)]*$)/i, '');
    lastWord = word;
  }
  return result;
}

/** The tokens of a card's `specials`. */
export function typedSpecials(text: string): string[] {
  const list = oneLine(text.replace(/[\n;|]/g, ','))
    .replace(/[–—−]/g, '-')
    .replace(EXPORT_ERROR, '$1')
    .replace(UNDASHED_TSM, 'I-TSM')
    .replace(DECIMAL_COMMA, '$1.$2');
  return splitSpecials(withCommas(list));
}
