import { expect, test } from 'vitest';
import { buildCatalog, searchCatalog } from './catalog.ts';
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

test('a limit cuts the list but not the total', () => {
  expect(searchCatalog(catalog, '', 1)).toMatchObject({ cards: [{ name: 'Grey Heron GH-2' }], total: 3 });
});
