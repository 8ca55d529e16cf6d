import { expect, test } from 'vitest';
import { writeForceJson } from './formats/lancecall.ts';
import { FILES, HEADER, HERON_ROW, JEFFS_HERON, read } from './testing/files.ts';
import { writeForceCsv } from './writeCsv.ts';

const sheetWith = (year) => `${HEADER},Year\n${HERON_ROW},"${year}"\n`;

test.each([
  ['3025', 3025, 0],
  ['3,025', 3025, 0],
  ['3025.0', 3025, 0],
  ['circa 2500', 2500, 0],
  ['Unknown', undefined, 0],
  ['PS', undefined, 0],
  ['', undefined, 0],
  ['25', undefined, 1],
  ['30255', undefined, 1],
])('the year %j is %s, with %i warnings', async (typed, year, count) => {
  const { cards, warnings } = await read(sheetWith(typed));
  expect([cards[0].year, warnings.length]).toEqual([year, count]);
});

test.each([
  JSON.stringify({ members: [{ ...JEFFS_HERON, dateIntroduced: '2974' }] }),
  FILES['mul.json'].replace('"BFSize"', '"DateIntroduced":"2974","BFSize"'),
  FILES['units.json'].replace('"chassis"', '"year":2974,"chassis"'),
])('the year of file %# is read, and survives both exports', async (file) => {
  const { force } = await read(file);
  for (const write of [writeForceCsv, writeForceJson])
    expect((await read(write(force))).cards[0].year).toBe(2974);
});
