/** Search over the reference: its tables, rows and notes, and the titles of its pages. */
import MiniSearch, { type Query } from 'minisearch';
import { stemmer } from 'stemmer';
import { explainSpecial } from '../../../rules/abilities/glossary.ts';
import { wordsOf } from '../../kit/forms/SearchField.tsx';
import type { PageLink } from './pageLinks.ts';
import { playersWordsFor } from './playersWords.ts';
import type { Row, Section } from './topic.ts';
import type { Chapter } from './topics.ts';

export interface Found {
  /** The best first, each with only the rows and notes that match, unless a whole section does. */
  chapters: Chapter[];
  pages: PageLink[];
}

/** Without a `part`, it is the section as a whole. */
type Place = { page: PageLink } | { chapter: Chapter; section: Section; part?: Row | string };

interface Entry {
  place: Place;
  name: string;
  text: string;
  /** The title of the section that a row or note stands in. */
  heading?: string;
}

/** Left out of a question such as "how do I charge", unless nothing else is left. */
const FILLERS = new Set(
  'a an and are can do does for how i in is my of on rule rules the to what when with'.split(' '),
);

function sectionEntries(chapter: Chapter, section: Section): Entry[] {
  const { title, head = [], rows = [], notes = [] } = section;
  const at = (part?: Row | string): Place => ({ chapter, section, part });
  return [
    { place: at(), name: title, text: head.join(' ') },
    ...rows.map((row) => ({
      place: at(row),
      name: row.label,
      text: [row.text, row.cells].join(' '),
      heading: title,
    })),
    ...notes.map((note) => ({ place: at(note), name: '', text: note, heading: title })),
  ];
}

function codeOf(word: string): string {
  const [entry] = explainSpecial(word.toUpperCase());
  return entry?.code ?? word.replace(/(\p{L}{2,})\d.*/u, '$1');
}

/** Each word is found as the start of another, and in its other forms: "charging" finds "Charge". */
function queryOf(typed: string): Query {
  // A special as it stands on a card, such as `LRM1/1/1`, is looked up by its code. "To hit" is one word.
  const words = wordsOf(typed.replace(/\S+/g, codeOf).replace(/\bto[ -]hit\b/gi, 'tohit'));
  const telling = words.filter((word) => !FILLERS.has(word));
  return {
    combineWith: 'AND',
    queries: (telling.length > 0 ? telling : words).map((word) => ({
      combineWith: 'OR',
      queries: [
        { queries: [word], prefix: true },
        // "Crits" is short for "critical", but the stem of a short word begins too many others.
        { queries: [stemmer(word)], prefix: (stem: string) => stem.length > 3 },
      ],
    })),
  };
}

function narrowed(section: Section, parts: ReadonlySet<Row | string | undefined>): Section {
  if (parts.has(undefined)) return section;
  const rows = section.rows?.filter((row) => parts.has(row)) ?? [];
  return { ...section, Figure: undefined, rows, notes: section.notes?.filter((note) => parts.has(note)) };
}

function gathered(places: readonly Place[]): Found {
  const found = new Map<Chapter, Map<Section, Set<Row | string | undefined>>>();
  for (const place of places) {
    if ('page' in place) continue;
    const sections = found.get(place.chapter) ?? new Map<Section, Set<Row | string | undefined>>();
    sections.set(
      place.section,
      (sections.get(place.section) ?? new Set<Row | string | undefined>()).add(place.part),
    );
    found.set(place.chapter, sections);
  }
  return {
    chapters: Array.from(found, ([{ topic }, sections]) => ({
      topic,
      sections: Array.from(sections, ([section, parts]) => narrowed(section, parts)),
    })),
    pages: places.flatMap((place) => ('page' in place ? place.page : [])),
  };
}

/** Indexes the reference once, and returns the search in it. Every word of a query must match, in any order. */
export function searchIn(chapters: readonly Chapter[], pages: readonly PageLink[]): (query: string) => Found {
  const entries: Entry[] = [
    ...chapters.flatMap((chapter) => chapter.sections.flatMap((section) => sectionEntries(chapter, section))),
    ...pages.map((page) => ({ place: { page }, name: page.title, text: page.hint })),
  ];
  const index = new MiniSearch({
    fields: ['name', 'text', 'heading'],
    tokenize: wordsOf,
    processTerm: (word) => [...new Set([word, stemmer(word)])],
    searchOptions: { boost: { name: 4, heading: 0.5 }, processTerm: (word) => word },
  });
  const worded = (text = ''): string => `${text} ${playersWordsFor(text)}`;
  index.addAll(
    entries.map(({ name, text, heading }, id) => ({
      id,
      name: worded(name),
      text: worded(text),
      heading: worded(heading),
    })),
  );
  return (query) => {
    // A code's own entry comes before the rules that mention it.
    const ownName = `${codeOf(query.trim())}:`;
    const isOwn = ({ name }: Entry): number => Number(name.startsWith(ownName));
    const found = index.search(queryOf(query)).flatMap(({ id }) => entries[id] ?? []);
    return gathered(found.sort((a, b) => isOwn(b) - isOwn(a)).map(({ place }) => place));
  };
}
