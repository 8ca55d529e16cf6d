/** Search in a big file of cards, fast enough to run on every keystroke. */

import { fold } from '../common/text.ts';
import { allSpecials, printSpecial } from '../rules/abilities/specials.ts';
import { isSpecialCode } from '../rules/abilities/table.ts';
import { type Card, UNIT_TYPES } from '../rules/card/card.ts';
import { remembering } from '../rules/remember.ts';
import { parseQuery, type Query, type Sort } from './catalogQuery.ts';

interface Listing {
  card: Card;
  /** The name without spaces or punctuation, so that `blw2` finds `BLW-2`. */
  name: string;
  /** The name's words, each after a space. */
  words: string;
  /** Its role, folded like the name. */
  role: string;
  /** The words of its type, role and specials, each after a space. */
  traits: string;
  /** Each special, those in turrets too, as its code between bars and then as printed: `|IF| IF2`. */
  specials: string;
}

export type Catalog = readonly Listing[];

export interface Matches {
  /** In the order that was asked for. Otherwise the best come first, and equals go by name. */
  cards: Card[];
  /** A sentence for each word of the query that could not be followed. */
  problems: string[];
}

const RANKS = ['nameStarts', 'isRole', 'wordsStart', 'inName', 'inTraits'] as const;
type Rank = (typeof RANKS)[number];

/** An accent or an apostrophe does not end a word. */
const WORD_GAP = /[^\p{L}\p{N}\p{M}'’]+/u;

/** Thousands of cards share a few types, roles, specials and words of their names. */
const foldedWord = remembering(fold);

function wordsOf(text: string): string[] {
  return text
    .split(WORD_GAP)
    .map((word) => foldedWord(word))
    .filter((word) => word !== '');
}

const traitOf = remembering((text: string) => ` ${wordsOf(text).join(' ')}`);
const specialOf = remembering((token: string) =>
  allSpecials([token])
    .map((special) => `|${special.code}| ${printSpecial(special)}`)
    .join(''),
);

/** A player's own lists hold some cards many times. They come sorted by name, so a card's twins are just before it. */
function isRepeat(card: Card, at: number, cards: readonly Card[]): boolean {
  return cards[at - 1]?.name === card.name && JSON.stringify(cards[at - 1]) === JSON.stringify(card);
}

/** Do this once for a file, and search the result as often as needed. */
export function buildCatalog(cards: readonly Card[]): Catalog {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return cards
    .toSorted((one, other) => compare(one.name, other.name) || one.skill - other.skill)
    .filter((card, at, all) => !isRepeat(card, at, all))
    .map((card) => {
      const words = wordsOf(card.name);
      const { label, family } = UNIT_TYPES[card.type];
      const traits = [card.type, label, family, card.role ?? '', ...card.specials];
      return {
        card,
        name: words.join(''),
        words: ` ${words.join(' ')}`,
        role: foldedWord(card.role ?? ''),
        traits: traits.map((trait) => traitOf(trait)).join(''),
        specials: card.specials.map((token) => specialOf(token)).join(''),
      };
    });
}

/** Ranks a listing, or answers null if the query does not match it. */
function rankerFor(query: Query): (listing: Listing) => Rank | null {
  const terms = wordsOf(query.text.join(' '));
  const starts = terms.map((term) => ` ${term}`);
  const whole = terms.join('');
  // A known code is matched whole, so that CASE does not find CASEII. Anything else is a beginning, such as C3 or IF2.
  const wanted = query.specials.map((codes) =>
    codes.map((code) => (isSpecialCode(code) ? `|${code}|` : ` ${code}`)),
  );
  const unwanted = query.without.map(rankerFor);
  return (listing) => {
    const { card, name, words, role, traits, specials } = listing;
    for (const tests of query.tests) if (!tests.some((test) => test(card))) return null;
    for (const codes of wanted) if (!codes.some((code) => specials.includes(code))) return null;
    for (const rankOf of unwanted) if (rankOf(listing)) return null;
    if (name.startsWith(whole)) return 'nameStarts';
    if (role === whole) return 'isRole';
    if (!terms.every((term, at) => name.includes(term) || traits.includes(starts[at] ?? ''))) return null;
    if (starts.every((start) => words.includes(start))) return 'wordsStart';
    return terms.every((term) => name.includes(term)) ? 'inName' : 'inTraits';
  };
}

/** The cards come by name. They are dealt into a pile for each value, since a catalog has few values and many cards. */
function sorted(cards: Card[], { by, descending }: Sort): Card[] {
  if (by === 'name') return descending ? cards.toReversed() : cards;
  const piles = new Map<string | number | undefined, Card[]>();
  for (const card of cards) {
    const value = typeof by === 'string' ? card[by] : by(card);
    const pile = piles.get(value);
    if (pile) pile.push(card);
    else piles.set(value, [card]);
  }
  const values = [...piles.keys()]
    .filter((value) => value !== undefined)
    .sort((one, other) => (one < other ? -1 : 1));
  if (descending) values.reverse();
  return ([] as Card[]).concat(...[...values, undefined].map((value) => piles.get(value) ?? []));
}

/** The cards that match every word of a query, in any order, ignoring case, accents and punctuation. */
export function searchCatalog(catalog: Catalog, typed: string): Matches {
  const query = parseQuery(typed);
  const rankOf = rankerFor(query);
  const ranked: Record<Rank, Card[]> = {
    nameStarts: [],
    isRole: [],
    wordsStart: [],
    inName: [],
    inTraits: [],
  };
  for (const listing of catalog) {
    const rank = rankOf(listing);
    if (rank) ranked[query.sort ? 'nameStarts' : rank].push(listing.card);
  }
  const found = ([] as Card[]).concat(...RANKS.map((rank) => ranked[rank]));
  const cards = query.sort ? sorted(found, query.sort) : found;
  const lacksYears = query.usesYears && catalog.every(({ card }) => card.year === undefined);
  const problems = lacksYears ? [...query.problems, 'This catalog has no years.'] : query.problems;
  return { cards, problems };
}
