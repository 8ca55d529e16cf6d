import { expect, test } from 'vitest';
import { FIRST_ENTRY, readEntry, withOverride, withRoll } from './criticalEntry.ts';

const INDUSTRIAL = { ...FIRST_ENTRY, unit: { type: 'IM' } };
const results = (entry) => readEntry(entry).readings.map(({ result }) => result);

test.each([
  [[6], ['weapon']],
  [
    [6, 7],
    ['weapon', 'mp'],
  ],
  [[6, 7, 4], ['fireControl']],
  [[12, 4], ['fireControl']],
])('with two rolls due, %j reads as %j', (totals, read) => {
  expect(results(totals.reduce(withRoll, INDUSTRIAL))).toEqual(read);
});

test('an override changes one roll, and only a vehicle rolls for motive damage', () => {
  expect(results(withOverride([6, 7].reduce(withRoll, INDUSTRIAL), 1, 5))).toEqual(['weapon', 'none']);
  const motive = (type) => results(withRoll({ ...FIRST_ENTRY, unit: { type }, wantsMotive: true }, 11));
  expect([motive('CV'), motive('BM')]).toEqual([['motiveMajor'], ['engine']]);
});
