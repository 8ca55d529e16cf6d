import { expect, test } from 'vitest';
import { readMinutes } from './minutes.ts';

test.each([
  ['2', 2],
  ['0.5', 0.5],
  [' 0,5 ', 0.5],
  ['.5', 0.5],
  ['120', 120],
  ['', null],
])('%j reads as %j', (typed, minutes) => {
  expect(readMinutes(typed)).toBe(minutes);
});

test.each(['soon', '-1', '1e2', '1:30', '0', '121'])('%j is refused with a reason', (typed) => {
  expect(readMinutes(typed)).toEqual({ problem: expect.stringContaining('minutes') });
});
