import { expect, test } from 'vitest';
import { overlap, placeLabels } from './labels.ts';

const TABLE = { width: 72, depth: 48 };
const woods = (...places) => places.map(([x, y], at) => ({ label: `Woods ${at + 1}`, x, y }));

test('a lone label stands under its piece', () => {
  const [{ x, y }] = placeLabels(woods([30, 20]), TABLE, 2.5);
  expect([x, y > 20]).toEqual([30, true]);
});

test.each([
  ['side by side', woods([36, 14], [43, 15])],
  ['in a clump', woods([30, 20], [34, 20], [32, 24], [36, 24], [28, 25])],
  ['in a corner', woods([0, 48], [4, 46], [0, 42])],
])('the labels of pieces %s stay apart, and on the table', (_, pieces) => {
  const boxes = placeLabels(pieces, TABLE, 2.5);
  for (const [at, box] of boxes.entries()) {
    for (const other of boxes.slice(at + 1)) expect(overlap(box, other)).toBeCloseTo(0);
    expect(overlap(box, { x: 36, y: 24, width: 72, height: 48 })).toBeCloseTo(box.width * box.height);
  }
});
