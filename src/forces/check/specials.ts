import { quoted } from '../../common/text.ts';
import { CARD_LIMITS } from '../../rules/card/ranges.ts';
import { isNothing, type Note, Problem } from './reading.ts';
import { typedSpecials } from './typedSpecials.ts';

/** Of the whole list, as it is typed. */
const LIST_LENGTH = 2000;

export function readSpecials(text: string, note: Note): string[] | Problem {
  const { specials: count, textLength: length } = CARD_LIMITS;
  const tooLong = (): Problem =>
    new Problem(`Specials must be at most ${count}, of at most ${length} characters each.`);
  if (text.length > LIST_LENGTH) return tooLong();
  const specials = typedSpecials(text).filter((special) => !isNothing(special));
  if (specials.length > count || specials.some((special) => special.length > length)) return tooLong();
  for (const special of specials) {
    if (special.split('(').length === special.split(')').length) continue;
    note(`The parentheses in ${quoted(special)} do not match, so it is kept as text.`);
  }
  return specials;
}
