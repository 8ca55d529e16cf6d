import { quoted } from '../../common/text.ts';
import { parseDamage, printDamage } from '../../rules/card/damage.ts';
import { mustBe, type Note, Problem, plainDigits } from './reading.ts';

const MAX_DAMAGE = 999;

/** A spreadsheet shows a date in the order in which it was typed, so these keep the order of the values. */
const YEAR_LAST = /^(\d\d?)[/.-](\d\d?)[/.-]20([0-2]\d)$/;
const YEAR_FIRST = /^20([0-2]\d)\/(\d\d?)\/(\d\d?)$/;
/** A stored date does not say whether the day or the month was typed first. */
const STORED_DATE = /^20([0-2]\d)-(\d\d)-(\d\d)$/;
const OTHER_DATE = /^[34]\d{4}$|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\b(19|20)\d\d\b/i;

const DATE_ADVICE = 'Format the column as text and type it again, or use three columns S, M and L.';

function undated(text: string, note: Note): string | Problem {
  if (!/\d{4}|[a-z]/i.test(text)) return text;
  const date = text.replace(/[ T]0?0:00(:00)?$/, '');
  const numbers = (pattern: RegExp): number[] | undefined => pattern.exec(date)?.slice(1).map(Number);
  const [year, month, day] = numbers(STORED_DATE) ?? [];
  const turned = `A spreadsheet turned Damage into the date ${quoted(text)}`;
  if (month !== day) {
    return new Problem(
      `${turned}, which could be ${month}/${day}/${year} or ${day}/${month}/${year}. ${DATE_ADVICE}`,
    );
  }
  const values = year === undefined ? (numbers(YEAR_LAST) ?? numbers(YEAR_FIRST)) : [month, day, year];
  if (!values) return OTHER_DATE.test(text) ? new Problem(`${turned}. ${DATE_ADVICE}`) : text;
  note(`${turned}, which was read as ${values.join('/')}.`);
  return values.join('/');
}

/** Damage as a card prints it. */
export function readDamage(text: string, note: Note): string | Problem {
  const typed = undated(text.replace(/^'/, ''), note);
  if (typed instanceof Problem) return typed;
  const values = typed.split(typed.includes('/') ? '/' : / ?[,;|\\-] ?| /);
  const damage = parseDamage(
    values
      .map((value) =>
        plainDigits(value.trim())
          .replace(/[.,]00?$/, '')
          .replace(/^\*$/, '0*'),
      )
      .join('/'),
  );
  const isSound =
    damage?.every((value) => typeof value !== 'number' || value <= MAX_DAMAGE) &&
    !/\d \d/.test(values.join('/'));
  return damage && isSound
    ? printDamage(damage)
    : mustBe('Damage', 'Short, Medium and Long values such as 3/2/0*', text);
}
