import { expect, test } from 'vitest';
import { buildCatalog, searchCatalog } from './catalog.ts';
import { withWord } from './catalogQuery.ts';
import { HERON, MUDLARK } from './testing/files.ts';

const catalog = buildCatalog([MUDLARK, { ...HERON, name: 'Grey Heron GH-2' }, HERON]);

test.each([
  ['HERON', ['Héron TH-1', 'Grey Heron GH-2']],
  ['th1 héron', ['Héron TH-1']],
  ['vehicle srch', ['Mudlark Tank']],
  ['heron tank', []],
])('%s finds %j', (query, names) => {
  expect(searchCatalog(catalog, query).cards.map((card) => card.name)).toEqual(names);
});

const card = (name, values) => ({ ...HERON, name, role: undefined, year: undefined, skill: 4, ...values });
const club = buildCatalog([
  card('Anvil', {
    size: 4,
    move: '6"',
    damage: '5/5/2',
    basePoints: 52,
    specials: ['CASEII', 'C3M'],
    role: 'Juggernaut',
    year: 2750,
  }),
  card('Bolt', {
    size: 2,
    move: '8"/10"j',
    damage: '1/2/2',
    basePoints: 29,
    specials: ['CASE', 'IF2'],
    role: 'Sniper',
    year: 3050,
  }),
  card('Cart', {
    type: 'CV',
    size: 3,
    move: '8"t',
    damage: '2/3/3',
    basePoints: 30,
    specials: ['TUR(2/3/3,IF1)'],
    role: 'Missile Boat',
  }),
  card('Dart', {
    size: 1,
    move: '16"',
    damage: '2/1/0*',
    basePoints: 19,
    specials: ['ECM', 'C3S'],
    role: 'Scout',
    year: 3025,
  }),
  card('Eft', { type: 'BA', size: 1, move: '2"f', damage: '1/1/0', basePoints: 9, specials: [] }),
]);
const initials = (query) =>
  searchCatalog(club, query)
    .cards.map(({ name }) => name[0])
    .join('');

test.each([
  ['pv<30 sniper', 'B'],
  ['PV <= 30', 'BCDE'],
  ['pv≥30', 'AC'],
  ['pv: 30', 'C'],
  ['pv:<29', 'DE'],
  ['pv=>30', 'AC'],
  ['mech size<3', 'BD'],
  ['type:tracked,foot', 'CE'],
  ['special:ecm', 'D'],
  ['pv>9 pv<30', 'BD'],
  ['points:19-29', 'BD'],
  ['pv:30+', 'AC'],
  ['size:1 sz=4', 'ADE'],
  ['size:1,2', 'BDE'],
  ['move>=10"', 'BD'],
  ['jump>0', 'B'],
  ['tmm=3', 'D'],
  ['damage>=3', 'AC'],
  ['l>0', 'ABCD'],
  ['long>=1', 'ABC'],
  ['year<=3025', 'AD'],
  ['type:cv type:infantry', 'CE'],
  ['type:mechs', 'ABD'],
  ['role:missileboat role:sc', 'CD'],
  ['has:case', 'B'],
  ['has:if', 'BC'],
  ['has:if2', 'B'],
  ['has:c3', 'AD'],
  ['has:c3 has:ecm', 'D'],
  ['has:ecm,case', 'BD'],
  ['-type:bm -cart', 'E'],
  ['pv< -has: -', 'ABCDE'],
  ['sort:pv', 'EDBCA'],
  ['sort:-move', 'DBCAE'],
  ['sort:-year', 'BDACE'],
  ['sort:role', 'ACDBE'],
  ['art sort:-name', 'DC'],
])('%s gives the cards %s', (query, found) => {
  expect(initials(query)).toBe(found);
  expect(searchCatalog(club, query).problems).toEqual([]);
});

test.each([
  ['pv<cheap', 'pv takes a number'],
  ['tons>50', 'no value called “tons”'],
  ['constructor:1', 'no value called'],
  ['type:horse', 'no such type'],
  ['sort:luck', 'cannot be sorted by that'],
])('%s is left out with a reason, and the rest of the query holds', (word, reason) => {
  expect(searchCatalog(club, `${word} scout`)).toMatchObject({
    cards: [expect.anything()],
    problems: [expect.stringContaining(reason)],
  });
});

test('a role comes before the names that only mention it', () => {
  const cards = [card('Alder (Sniper)', {}), card('Birch', { role: 'Sniper' }), card('Sniper Team', {})];
  const found = searchCatalog(buildCatalog(cards), 'sniper').cards;
  expect(found.map(({ name }) => name)).toEqual(['Sniper Team', 'Birch', 'Alder (Sniper)']);
});

test('a card that a file repeats is listed once for each Skill', () => {
  const cards = [card('Alder', {}), card('Alder', { skill: 3 }), card('Alder', {})];
  expect(searchCatalog(buildCatalog(cards), '').cards.map(({ skill }) => skill)).toEqual([3, 4]);
});

test.each(['year<3050', '-year<3050', 'sort:-year'])('%s says so when no card has a year', (query) => {
  const { problems } = searchCatalog(buildCatalog([card('Alder', {})]), query);
  expect(problems).toEqual(['This catalog has no years.']);
});

test('a chip adds and removes its own word, and one order replaces another', () => {
  expect(withWord('heron PV < 30', 'size:1', true)).toBe('heron pv<30 size:1 ');
  expect(withWord('heron PV < 30', 'pv<30', false)).toBe('heron ');
  expect(withWord('sort:pv heron', 'sort:-move', true)).toBe('heron sort:-move ');
});
