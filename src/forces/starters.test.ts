import { expect, test } from 'vitest';
import { areEven } from '../rules/format/format.ts';
import { totalPoints, unitsOf } from './force.ts';
import { checkLance } from './formations.ts';
import { writeForceJson } from './formats/lancecall.ts';
import { readForce } from './read.ts';
import { STARTERS } from './starters.ts';

test('any two of the six starters make an even game within 150 points', () => {
  const totals = STARTERS.map(({ force }) => totalPoints(unitsOf(force)));
  expect(totals).toHaveLength(6);
  expect(Math.max(...totals)).toBe(150);
  expect(areEven(totals)).toBe(true);
});

test('five starters have a formation, and qualify for it', () => {
  const checks = STARTERS.flatMap(({ force }) => checkLance(force.lances[0]) ?? []);
  expect(checks.map(({ missing }) => missing)).toEqual([[], [], [], [], []]);
});

test.each(STARTERS)('$force.name passes the checks of a file without a warning', async ({ force }) => {
  expect(await readForce(writeForceJson(force))).toEqual({ format: 'lancecall', force, warnings: [] });
});
