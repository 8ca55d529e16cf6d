/** Nothing that the source tool shows is dropped or changed in silence. */
import { describe, expect, test } from 'vitest';
import { printedForce } from './formats/lancecall.ts';
import { FILES, HEADER, HERON_ROW, JEFFS_HERON, read, SHEET } from './testing/files.ts';

const jeffs = (member, group = {}) =>
  JSON.stringify({ name: 'Alpha', members: [{ ...JEFFS_HERON, ...member }], ...group });

const PELICAN = { type: 'DS', move: [{ move: 3, type: 'p' }], damage: {}, overheat: 0 };

describe("Jeff's", () => {
  test('arcs are read, and printed', async () => {
    const arcs = {
      front: { spe: 'PNT1', std: ['4', '4', '2', ''], cap: ['', '', '', ''], msl: ['1', '1', '1', '1'] },
      left: { std: ['', '', '', ''], spe: '' },
      rear: { std: ['1', '0*', '', ''] },
    };
    const { lances, warnings } = printedForce(await read(jeffs({ ...PELICAN, arcs })));
    expect([lances[0].units[0].arcs, warnings]).toEqual([
      ['Front: 4/4/2/-, MSL1/1/1/1, PNT1', 'Rear: 1/0*/-/-'],
      [],
    ]);
  });

  test.each([
    [{ currentHeat: 2, roundHeat: 0 }, 0, 1],
    [{ currentHeat: 0, roundHeat: 3 }, 3, 1],
    [{ currentHeat: 2, roundHeat: 2 }, 2, 0],
    [{ currentHeat: 2 }, 2, 0],
  ])('%j is heat %i', async (member, heat, notes) => {
    const { units, warnings } = await read(jeffs(member));
    expect(units[0].condition.heat).toBe(heat);
    expect(warnings).toEqual(Array(notes).fill(expect.stringContaining('waiting for the End Phase')));
  });

  test('a fraction of thrust is put together again', async () => {
    const { cards } = await read(jeffs({ ...PELICAN, type: 'JS', move: [{ move: 2, type: '.k' }] }));
    expect(cards[0].move).toBe('0.2k');
  });
});

const MEKBAY = FILES['mekbay.csv'];
const withColumn = (heading, cell) => `${HEADER},${heading}\n${HERON_ROW},${cell}`;

test.each([
  ['a large craft without arcs', jeffs(PELICAN), 'so it has no weapons'],
  ['an unknown arc', jeffs({ arcs: { keel: { std: ['1'] } } }), 'The arc “keel” was not read'],
  ['a jump outside the Move', jeffs({ move: [{ move: 8 }], jumpMove: 6 }), 'a jump of 6'],
  ['a minimal flag on a number', jeffs({ damage: { short: 2, shortMinimal: true } }), 'marked as minimal'],
  ["motive damage on a 'Mech", jeffs({ vehicleMotive12: true }), 'It has motive damage'],
  ['a lance name that did not decode', jeffs({}, { name: 'Al\ufffdha' }), 'could not be read'],
  ['a pilot that did not decode', jeffs({ pilot: { name: 'Pe\ufffda' } }), '“Pe\ufffda” has a character'],
  ['a long force name', withColumn('Force', 'x'.repeat(61)), 'The force name'],
  ["the fork's TMM", FILES['mul-fork.json'].replace('"BFSize"', '"BFTMM":4,"BFSize"'), 'TMM is 4'],
  [
    'a packed row that is too long',
    FILES['mul-packed.json'].replace('"a"]', '"a",1]'),
    '17 values for 16 columns',
  ],
  ["a catalog's TMM", FILES['units.json'].replace('"SZ"', '"TMM":4,"SZ"'), 'TMM is 4'],
  ["a catalog's OV", FILES['units.json'].replace('"SZ"', '"usesOV":false,"SZ"'), 'says that it uses none'],
  ["MekBay's OV", MEKBAY.replace('1,TRUE,1', '1,FALSE,1'), 'says that it uses none'],
  ['an adjusted PV', MEKBAY.replace('Ash,4,19', 'Ash,3,19'), 'PV 19 at Skill 3 gives 23'],
  ['a column that is not known', withColumn('Paint scheme', 'Red'), 'not read: “Paint scheme”'],
  ['a column without a heading', withColumn('', 'AMS'), 'Column 13 has no heading'],
  ['a second jump', withColumn('Jump', '4'), 'Jump is “4” but Move is'],
  ['heat on a tank', `${SHEET.replace('PV', 'PV,Heat').trim()},2`, 'Heat is 2'],
  ["a formula's error", SHEET.replace('ENE', '#N/A'), 'left out: Specials is the formula error #N/A'],
  ["a formula's error in a role", withColumn('Role', '#REF!'), 'TH-1): Role is the formula error #REF!'],
])('%s gives a warning', async (_, file, words) => {
  const { warnings } = await read(file);
  expect(warnings).toContainEqual(expect.stringContaining(words));
});
