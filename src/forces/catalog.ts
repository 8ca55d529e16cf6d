/** Search in a big file of cards, fast enough to run on every keystroke. */

import { fold } from '../common/text.ts';
import { type Card, UNIT_TYPES } from '../rules/card/card.ts';

interface Listing {
  card: Card;
  /** The name without spaces or punctuation, so that `blw2` finds `BLW-2`. */
  name: string;
  /** The name's words, each after a space. */
  words: string;
  /** The words of its type, role and specials, each after a space. */
  traits: string;
}

export type Catalog = readonly Listing[];

export interface Matches {
  /** The best first, and otherwise by name. */
  cards: Card[];
  /** How many match in all. */
  total: number;
}

const RANKS = ['nameStarts', 'wordsStart', 'inName', 'inTraits'] as const;
type Rank = (typeof RANKS)[number];

/** An accent or an apostrophe does not end a word. */
const WORD_GAP = /[^\p{L}\p{N}\p{M}'’]+/u;

function wordsOf(text: string): string[] {
  return text
    .split(WORD_GAP)
    .map(fold)
    .filter((word) => word !== '');
}

/** Do this once for a file, and search the result as often as needed. */
export function buildCatalog(cards: readonly Card[]): Catalog {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return cards
    .toSorted((one, other) => compare(one.name, other.name))
    .map((card) => {
      const words = wordsOf(card.name);
      const traits = wordsOf([card.type, UNIT_TYPES[card.type].label, card.role, ...card.specials].join(' '));
      return { card, name: words.join(''), words: ` ${words.join(' ')}`, traits: ` ${traits.join(' ')}` };
    });
}

function rankOf({ name, words, traits }: Listing, terms: string[], whole: string): Rank | null {
  if (name.startsWith(whole)) return 'nameStarts';
  if (!terms.every((term) => name.includes(term) || traits.includes(` ${term}`))) return null;
  if (terms.every((term) => words.includes(` ${term}`))) return 'wordsStart';
  return terms.every((term) => name.includes(term)) ? 'inName' : 'inTraits';
}

/** The cards that match every word, in any order, ignoring case, accents and punctuation. */
export function searchCatalog(catalog: Catalog, query: string, limit = 50): Matches {
  const terms = wordsOf(query);
  const whole = terms.join('');
  const ranked: Record<Rank, Card[]> = { nameStarts: [], wordsStart: [], inName: [], inTraits: [] };
  for (const listing of catalog) {
    const rank = rankOf(listing, terms, whole);
    if (rank) ranked[rank].push(listing.card);
  }
  const cards = RANKS.flatMap((rank) => ranked[rank]);
  return { cards: cards.slice(0, limit), total: cards.length };
}
