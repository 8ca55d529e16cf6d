import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../game/testing/randomGame.ts';
import { applyPatch, diff } from './patch.ts';

test.each([
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] }, undefined],
  [{ a: 1, b: 2 }, { a: null, b: 2 }, { a: null }],
  [{ a: 1, b: 2 }, { b: 2 }, { a: [] }],
  [{ constructor: 1 }, {}, { constructor: [] }],
  [{ a: null }, { a: { b: 1 } }, { a: [{ b: 1 }] }],
  [{ a: [1, 2] }, { a: [1, 3] }, { a: { 1: 3 } }],
  [{ a: [1] }, { a: [] }, { a: [[]] }],
])('from %j to %j the patch is %j', (before, after, patch) => {
  expect(JSON.stringify(diff(before, after))).toBe(JSON.stringify(patch));
});

test('a patched value shares what did not change', () => {
  const before = { kept: { a: 1 }, changed: { a: 1 } };
  expect(applyPatch(before, { changed: { a: 2 } }).kept).toBe(before.kept);
  expect(before.changed.a).toBe(1);
});

test('a patch that has crossed the wire turns one value into the other', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, false, 0, 1, '', 'a'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0', 'length', 'toString'), tie('value'), {
        noNullPrototype: true,
      }),
    ),
  }));
  const property = fc.property(value, value, (before, after) => {
    const patch = diff(before, after);
    expect(patch === undefined ? before : applyPatch(before, JSON.parse(JSON.stringify(patch)))).toEqual(
      after,
    );
  });
  fc.assert(property, runs(2000));
});
