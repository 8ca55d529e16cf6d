import { beginsWords, wordsOf } from '../../kit/forms/SearchField.tsx';
import type { Section } from './topic.ts';
import type { Chapter } from './topics.ts';

/** A special as it stands on a card, such as `LRM1/1/1`, is looked up by its code. */
function soughtWords(query: string): string[] {
  return wordsOf(query.replace(/(\p{L}{2,})\d\S*/gu, '$1')).map((word) => word.replace('armour', 'armor'));
}

function narrowed(section: Section, sought: readonly string[]): Section[] {
  const matches = (...texts: unknown[]): boolean =>
    beginsWords(sought, wordsOf([section.title, ...texts].join(' ')));
  if (matches(section.head)) return [section];
  const rows = section.rows?.filter(({ label, text, cells }) => matches(label, text, cells)) ?? [];
  const notes = section.notes?.filter((note) => matches(note)) ?? [];
  return rows.length + notes.length === 0 ? [] : [{ ...section, Figure: undefined, rows, notes }];
}

/** Whether a chapter has a section or row that is called by these very words. */
function names({ sections }: Chapter, sought: readonly string[]): boolean {
  const labels = sections.flatMap(({ title, rows = [] }) => [title, ...rows.map(({ label }) => label)]);
  return labels.map(wordsOf).some((words) => sought.every((word, index) => words[index] === word));
}

/** The rows and notes in which every word of the query begins a word. Chapters that define it come first. */
export function search(chapters: readonly Chapter[], query: string): Chapter[] {
  const sought = soughtWords(query);
  if (sought.length === 0) return [];
  return chapters
    .map(({ topic, sections }) => ({ topic, sections: sections.flatMap((each) => narrowed(each, sought)) }))
    .filter(({ sections }) => sections.length > 0)
    .toSorted((a, b) => Number(names(b, sought)) - Number(names(a, sought)));
}
