import { oneLine, quoted } from '../../common/text.ts';
import { splitSpecials } from '../../rules/abilities/specials.ts';
import { CARD_LIMITS } from '../../rules/card/ranges.ts';
import { isNothing, type Note, Problem } from './reading.ts';

/** Of the whole list, as it is typed. */
const LIST_LENGTH = 2000;

/** A space before a new code. `CASE II`, `C3 S` and `SRM 1/1` are one special each. */
const GAP = /(?<=[\w)*-]) (?!II\b)(?=[a-z]\w)/gi;
const DECIMAL_COMMA = /\b((?:CT|CK|IT|MASH|MFB) ?\d+),(\d+)(?=$|[, -])/gi;

/** People also separate specials with line breaks, semicolons or just spaces. */
function withCommas(text: string): string {
  const list = oneLine(text.replace(/[\n;|]/g, ','))
    .replace(/[–—−]/g, '-')
    .replace(DECIMAL_COMMA, '$1.$2');
  const outside = list.replace(/\([^()]*\)/g, '');
  const hasWords = /[a-z]{5}/.test(outside);
  return outside.includes(',') || hasWords ? list : list.replace(GAP, ',').replace(/,{2,}/g, ',');
}

export function readSpecials(text: string, note: Note): string[] | Problem {
  const { specials: count, textLength: length } = CARD_LIMITS;
  const tooLong = (): Problem =>
    new Problem(`Specials must be at most ${count}, of at most ${length} characters each.`);
  if (text.length > LIST_LENGTH) return tooLong();
  const specials = splitSpecials(withCommas(text)).filter((special) => !isNothing(special));
  if (specials.length > count || specials.some((special) => special.length > length)) return tooLong();
  for (const special of specials) {
    if (special.split('(').length === special.split(')').length) continue;
    note(`The parentheses in ${quoted(special)} do not match, so it is kept as text.`);
  }
  return specials;
}
