import { expect, test } from 'vitest';
import { asOfRound, withRecent } from './recent.ts';

const strider = { playerId: 'p1', name: 'Strider', paper: { tmm: 3, moved: 'jump' } };
const shotAt = (...targets) =>
  targets.reduce((known, target) => withRecent(known, { round: 1, target }), []).map(({ target }) => target);

test('the last three targets are kept, each as it was last described', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((unitId) => ({ unitId }));
  expect(shotAt(a, b, c, { ...b, moved: 'still' }, strider)).toEqual([strider, { ...b, moved: 'still' }, c]);
});

test("a paper player's units are told apart by name", () => {
  const tank = { playerId: 'p1', name: 'Tank', paper: {} };
  expect(shotAt(strider, tank, strider)).toEqual([strider, tank]);
});

test('a new round keeps what the card says, and forgets the move', () => {
  expect(asOfRound({ round: 1, target: strider }, 1)).toEqual(strider);
  expect(asOfRound({ round: 1, target: strider }, 2)).toEqual({ ...strider, paper: { tmm: 3 } });
  expect(asOfRound({ round: 1, target: { unitId: 'a', moved: 'jump' } }, 2)).toEqual({ unitId: 'a' });
});
