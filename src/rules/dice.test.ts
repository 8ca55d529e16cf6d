import { expect, test, vi } from 'vitest';
import { play, playOn, rollTheRest } from './dice.ts';

function* adding(rolls) {
  let sum = 0;
  for (let count = 0; count < rolls; count++) {
    sum += yield { purpose: 'toHit', dice: 2, label: 'Roll' };
    yield { text: `So far ${sum}` };
  }
  return sum;
}

test('a procedure is run twice, however many rolls it takes', () => {
  const resolve = vi.fn((dice) => play(adding(500), dice));
  expect(rollTheRest(resolve, () => 7, [2])).toEqual([2, ...Array(499).fill(7)]);
  expect(resolve).toHaveBeenCalledTimes(2);
});

test('a caller may put its own progress in place of the one that it got', () => {
  const resolve = (dice) => ({ ...play(adding(3), dice), notes: [] });
  expect(playOn(resolve, () => 4)).toEqual({
    progress: { allowed: true, done: true, outcome: 12, notes: [] },
    dice: [4, 4, 4],
  });
});

test('a progress that a caller has kept stays as it was, and can be rolled on from again', () => {
  const kept = play(adding(3), [5]);
  const resolve = (dice) => (dice.length === 1 ? kept : play(adding(3), dice));
  expect([2, 12].map((total) => rollTheRest(resolve, () => total, [5]))).toEqual([
    [5, 2, 2],
    [5, 12, 12],
  ]);
  expect(kept.notes).toEqual([{ text: 'So far 5' }]);
});

test('rolling stops where there is no total, or an impossible one', () => {
  const resolve = (dice) => play(adding(3), dice);
  const totals = [6];
  expect(playOn(resolve, () => totals.pop())).toMatchObject({ progress: { done: false }, dice: [6] });
  expect(playOn(resolve, () => 13)).toMatchObject({ progress: { code: 'badRoll' }, dice: [13] });
});
