import { expect, test } from 'vitest';
import { PRESETS, SWITCH_NAMES, SWITCH_OPTIONS } from '../../../rules/switches.ts';
import { search } from './search.ts';
import { chapters, TOPICS } from './topics.ts';

const book = chapters(TOPICS, PRESETS.club);
const firstRows = (query) =>
  search(book, query)[0].sections.flatMap(({ rows }) => rows.map(({ label }) => label));

test.each(SWITCH_NAMES)('the reference follows the switch %s', (name) => {
  const printings = SWITCH_OPTIONS[name].map((option) =>
    JSON.stringify(chapters(TOPICS, { ...PRESETS.club, [name]: option })),
  );
  expect(new Set(printings).size).toBe(printings.length);
});

test('a special is found as it stands on a card, with its own entry first', () => {
  expect(firstRows('lrm1/2/2')).toContain('LRM: Long-range missiles');
  expect(search(book, 'case')[0].topic.segment).toBe('specials');
});

test('every word must match, in any order and either spelling', () => {
  expect(firstRows('jungle ULTRA')).toEqual(['Ultra-heavy jungle']);
  expect(firstRows('reflective armour')).toEqual(['RFA: Reflective armor']);
  expect(['(', 'jungle zeppelin'].map((query) => search(book, query))).toEqual([[], []]);
});

test('a section that two pages share comes once', () => {
  const titles = book.flatMap(({ sections }) => sections.map(({ title }) => title));
  expect(titles).toEqual([...new Set(titles)]);
});
