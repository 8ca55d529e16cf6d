/** Small helpers for text that people typed. */

/** Made when it is first needed, since that loads the locale's data. */
let graphemes: Intl.Segmenter | undefined;

/** A flag, or a sign with its accents, its skin tone and whatever is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** As a reader counts them. Firefox has had `Intl.Segmenter` only since version 125. */
function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return text.match(CHARACTER) ?? [];
  graphemes ??= new Intl.Segmenter();
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** Even a long emoji takes fewer code units than this, so a longer text needs no counting. */
const UNITS_PER_CHARACTER = 16;

const QUOTED_LENGTH = 40;

/** Well past every field's limit, so a text that is cut here still fails its check. */
const LONGEST_LINE = 10_000;

/** Printable text on one line, with single spaces. Joiners stay, since emoji and some scripts need them. */
export function oneLine(source: string): string {
  const text = source.slice(0, LONGEST_LINE);
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .replace(/[\p{Cs}\u00ad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}

/** Whether it has at most so many characters, as a reader counts them. */
export function fitsIn(text: string, characters: number): boolean {
  if (text.length <= characters) return true;
  return text.length <= characters * UNITS_PER_CHARACTER && charactersOf(text).length <= characters;
}

/** At most so many characters, as a reader counts them. */
export function shorten(text: string, characters: number): string {
  if (text.length <= characters) return text;
  const most = characters * UNITS_PER_CHARACTER;
  const parts = charactersOf(text.slice(0, most));
  if (parts.length <= characters && text.length <= most) return text;
  return `${oneLine(parts.slice(0, Math.min(characters, parts.length) - 1).join(''))}…`;
}

/** A value as a message shows it. */
export function quoted(text: string): string {
  return `“${shorten(oneLine(text), QUOTED_LENGTH)}”`;
}

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** Lower case without accents or punctuation, for comparing. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Whether any of the characters occur more than `limit` times in all. It allocates nothing. */
export function occursOver(text: string, characters: string, limit: number): boolean {
  let count = 0;
  for (const character of characters) {
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
      if (++count > limit) return true;
    }
  }
  return false;
}
