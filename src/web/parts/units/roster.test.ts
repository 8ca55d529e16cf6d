import { expect, test } from 'vitest';
import { card } from '../../../game/testing/cards.ts';
import { ownFirst, searchForce } from './roster.ts';

const units = {
  a: { tag: 'A1', card: card('Lantern LT-2', { specials: ['CASE'] }), nickname: 'Émile' },
  b: { tag: 'A2', card: card('Kiln') },
};
const ana = { id: 'ana', name: 'Ana', force: [{ name: 'Hammer', unitIds: ['a', 'b'] }] };
const red = { name: 'Red', players: [ana] };

test('own units come first, then the rest of the side', () => {
  const sides = [red, { name: 'Blue', players: [{ id: 'cy' }, { id: 'di' }] }];
  expect(ownFirst({ sides }, ['di']).map(({ player }) => player.id)).toEqual(['di', 'cy', 'ana']);
  expect(ownFirst({ sides }, []).map(({ player }) => player.id)).toEqual(['ana', 'cy', 'di']);
});

test.each([
  ['', ['A1', 'A2']],
  ['a2', ['A2']],
  ['lt2', ['A1']],
  ['emile', ['A1']],
  ['red hammer case', ['A1']],
  ['kiln case', []],
])('a search for "%s" finds %j', (query, tags) => {
  const found = searchForce({ units }, { side: red, player: ana }, query);
  expect(found.flatMap((lance) => lance.units.map(({ tag }) => tag))).toEqual(tags);
});
