import { expect, test } from 'vitest';
import { areEven } from '../rules/format/format.ts';
import { totalPoints, unitsOf } from './force.ts';
import { writeForceJson } from './formats/lancecall.ts';
import { readForce } from './read.ts';
import { STARTERS } from './starters.ts';

test('any two of the six starters make an even game within 150 points', () => {
  const totals = STARTERS.map(({ force }) => totalPoints(unitsOf(force)));
  expect(totals).toHaveLength(6);
  expect(Math.max(...totals)).toBe(150);
  expect(areEven(totals)).toBe(true);
});

test.each(STARTERS)('$force.name passes the checks of a file without a warning', async ({ force }) => {
  expect(await readForce(writeForceJson(force))).toEqual({ format: 'lancecall', force, warnings: [] });
});
