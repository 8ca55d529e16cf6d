import { expect, test } from 'vitest';
import { battle } from '../../../game/testing/battle.ts';
import { SPECIAL_CODES } from '../../../rules/abilities/table.ts';
import { PRESETS, SWITCH_NAMES, SWITCH_OPTIONS } from '../../../rules/switches.ts';
import { PAGE_LINKS } from './pageLinks.ts';
import { searchIn } from './search.ts';
import { chapters, TOPICS } from './topics.ts';

const book = chapters(TOPICS, PRESETS.club);
const search = searchIn(book, PAGE_LINKS);
const firstRows = (query) =>
  search(query).chapters[0].sections.flatMap(({ rows }) => rows.map(({ label }) => label));

test.each(SWITCH_NAMES)('the reference follows the switch %s', (name) => {
  const printings = SWITCH_OPTIONS[name].map((option) =>
    JSON.stringify(chapters(TOPICS, { ...PRESETS.club, [name]: option })),
  );
  expect(new Set(printings).size).toBe(printings.length);
});

test('a special is found as it stands on a card, with its own entry first', () => {
  expect(firstRows('lrm1/2/2')).toContain('LRM: Long-range missiles');
  expect(search('case').chapters[0].topic.segment).toBe('specials');
});

test('every code is found, and so is one with its numbers', () => {
  const found = (query) =>
    search(query).chapters.flatMap(({ sections }) =>
      sections.flatMap(({ rows = [] }) => rows.map(({ label }) => label.split(':')[0])),
    );
  expect(SPECIAL_CODES.filter((code) => !found(code).includes(code))).toEqual([]);
  const printed = {
    c3m2: 'C3M',
    'ARTAIS-1': 'ARTAIS',
    'IT3.5': 'IT',
    'CT40-D2': 'CT',
    'ARTCM7-2': 'ARTCM7',
    'TSEMP-O1': 'TSEMP-O',
  };
  for (const [query, code] of Object.entries(printed)) expect(found(query)).toContain(code);
});

test('every word must match, in any order and either spelling', () => {
  expect(firstRows('jungle ULTRA')).toEqual(['Ultra-heavy jungle']);
  expect(firstRows('reflective armour')).toEqual(['RFA: Reflective armor']);
  expect(['(', 'jungle zeppelin'].map((query) => search(query).chapters)).toEqual([[], []]);
});

test.each([
  ['line of sight', 'Woods and smoke', 'Heavy woods'],
  ['LOS', 'Woods and smoke', 'Heavy woods'],
  ['DFA', 'Physical attacks', 'Death From Above'],
  ['shutdown', 'Heat', 'At 4 a unit shuts down'],
  ['case II', 'Glossary', 'CASEII'],
  ['charging', 'Physical attacks', 'Charge'],
  ['chargi', 'Physical attacks', 'Charge'],
  ['how do I charge?', 'Physical attacks', 'Charge'],
  ['to hit', 'The target number', 'Skill + range'],
  ['punch', 'Physical attacks', 'Standard'],
  ['vehicle critical hits', 'Vehicle critical hit table', 'Crew Stunned'],
  ['scatter', 'Area attacks and scatter', '1 is north'],
  ['offboard', 'Off-board artillery (optional)', 'Note the point in secret'],
  ['copperhead', 'Artillery munitions', 'homing'],
  ['dogfight', 'Air to air', 'Tailing'],
  ['threshold', 'Threshold', 'a third of its printed armor'],
  ['control roll', 'Control Rolls and crashes', 'Atmosphere'],
  ['air cover', 'Air cover', 'Heavy strike'],
  ['BSP', 'Battlefield Support', 'support points'],
  ['tank crits', 'Vehicle critical hit table', 'Crew Stunned'],
])('"%s" finds %s first', (query, title, words) => {
  const [first] = search(query).chapters[0].sections;
  expect([first.title, JSON.stringify(first)]).toEqual([title, expect.stringContaining(words)]);
});

test.each([
  ['cheat sheet', 'cheat-sheet'],
  ['to-hit calculator', 'to-hit'],
  ['special abilities', 'specials'],
])('"%s" finds its page', (query, segment) => {
  expect(search(query).pages[0].segment).toBe(segment);
});

test("in a game, the support cards are that game's own", () => {
  const cards = [{ id: 'rods', name: 'Orbital rods', kind: 'strike', cost: 9, needs: 4, damage: 6 }];
  const { view } = battle({ red: [1], blue: [1] }).do({ type: 'setSupportCards', cards });
  const [found] = searchIn(chapters(TOPICS, PRESETS.club, view), PAGE_LINKS)('orbital rods').chapters;
  expect(found.sections[0].rows).toMatchObject([{ label: 'Orbital rods', cells: [9, '4+', '6'] }]);
});

test('a section that two pages share comes once', () => {
  const titles = book.flatMap(({ sections }) => sections.map(({ title }) => title));
  expect(titles).toEqual([...new Set(titles)]);
});
