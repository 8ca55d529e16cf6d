import { describe, expect, test } from 'vitest';
import { FORCE_LIMITS } from './limits.ts';
import { readForce } from './read.ts';
import {
  FILES,
  HEADER,
  HERON,
  HERON_ROW,
  JEFFS_HERON,
  MUDLARK,
  MUDLARK_ROW,
  read,
  SHEET,
  workbook,
} from './testing/files.ts';

test.each(Object.entries(FILES))('%s is recognised by its content', async (_, text) => {
  const { cards, warnings } = await read(Buffer.from(text));
  expect(cards).toEqual([HERON, MUDLARK]);
  expect(warnings).toEqual([]);
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${SHEET}`, 'utf16le')],
  ['UTF-16 in the other byte order', Buffer.from(`\ufeff${SHEET}`, 'utf16le').swap16()],
  ['Windows-1252 and curly quotes', Buffer.from(SHEET.replace('8""t', '8\x94t'), 'latin1')],
  ['a title, CRLF and empty rows', `My force\n\n${SHEET},,,\n`.replaceAll('\n', '\r\n')],
  ['a sep= line', `sep=;\n${SHEET.replace(/,(?! |IF)/g, ';').replace(';19', ';19,0')}`],
  ['a repeated header and a total', `${HEADER}\n${HERON_ROW}\n${HEADER}\n${MUDLARK_ROW}\nTotal,,,,,,,,,,,42`],
  [
    'other headings and no inch marks',
    SHEET.replace('Armor', ' ARMOUR\u00a0').replace('Move', 'MV (in)').replaceAll('""', ''),
  ],
  ['a code fence', `\`\`\`csv\n${SHEET}\`\`\`\n`],
  ['full-width and scientific numbers', SHEET.replace('BM,1', 'BM,１').replace(',19', ',1.90E+01')],
  ['a lance in two cases', SHEET.replace('Alpha,CV', 'ALPHA,CV')],
  ['specials between spaces in a turret', SHEET.replace('1,IF1', '1 IF 1')],
  ['specials between spaces', SHEET.replace('SRCH,', 'srch')],
])('a sheet with %s reads like a clean one', async (_, input) => {
  expect(await read(input)).toEqual(await read(SHEET));
});

test.each([
  ['utf8', 1],
  ['utf8', 40],
  ['latin1', 1],
  ['latin1', 40],
])('one accent in %s is kept, among %i rows', async (encoding, rows) => {
  const text = [HEADER, HERON_ROW.replace(HERON.name, 'Peña'), ...Array(rows - 1).fill(MUDLARK_ROW)].join(
    '\n',
  );
  expect((await read(Buffer.from(text, encoding))).cards[0].name).toBe('Peña');
});

test('a stray byte spoils nothing else in a file that is marked as UTF-8', async () => {
  const [before, after] = `\ufeff${SHEET}`.replace(HERON.name, 'Peña').split(MUDLARK.name);
  const bytes = Buffer.concat([Buffer.from(`${before}It`), Buffer.of(0x92), Buffer.from(`s${after}`)]);
  const { cards, warnings } = await read(bytes);
  expect(cards.map(({ name }) => name)).toEqual(['Peña', 'It\ufffds']);
  expect(warnings).toEqual([expect.stringMatching(/^Row 3 .* a character that could not be read/)]);
});

test('UTF-16 without a mark is refused by name', async () => {
  for (const bytes of [Buffer.from(SHEET, 'utf16le'), Buffer.from(SHEET, 'utf16le').swap16()])
    expect((await readForce(bytes)).message).toContain('UTF-16 without a byte order mark');
});

describe('what a file carries besides cards', () => {
  test("Jeff's damage, pending pips, pilot and jump", async () => {
    const member = {
      ...JEFFS_HERON,
      move: [
        { move: 8, type: '' },
        { move: 8, type: 'j' },
      ],
      customName: 'Stilts',
      pilot: { name: 'Ash', gunnery: 0 },
      currentArmor: [true, false],
      roundArmor: [false, true],
      weaponHits: [true],
      currentHeat: 2,
    };
    const { units, warnings } = await read(JSON.stringify({ members: [member] }));
    expect(units).toEqual([
      {
        card: { ...HERON, move: '8"j', skill: 0 },
        nickname: 'Stilts',
        pilot: 'Ash',
        condition: { lostArmor: 2, lostStructure: 0, heat: 2, effects: ['weapon'] },
      },
    ]);
    expect(warnings).toEqual([expect.stringContaining('End Phase')]);
  });

  test("MekBay's damage, and the force's name from the file's", async () => {
    const { force, units } = await read(FILES['mekbay.csv'], 'mekbay-as-Herons-2026-08-01.csv');
    expect(force.name).toBe('Herons');
    expect(units[1].condition).toEqual({ lostArmor: 4, lostStructure: 1, heat: 0, effects: ['destroyed'] });
  });

  test("the PV in MegaMek's dialog has the Skill taken out", async () => {
    const { cards } = await read(FILES['megamek-dialog.tsv'].replace('4\t19', '2\t27'));
    expect(cards[0]).toMatchObject({ skill: 2, basePoints: 19 });
  });

  test('units without a lance go in fours', async () => {
    const { force } = await read(`${HEADER}\n${`${HERON_ROW.replace('Alpha', '')}\n`.repeat(5)}`);
    expect(force.lances.map(({ name, units }) => [name, units.length])).toEqual([
      ['Lance 1', 4],
      ['Lance 2', 1],
    ]);
  });
});

describe('a bad row is named, and the others are read', () => {
  test.each([
    [
      HERON_ROW.replace(',3,2,', ',lots,2,'),
      /^Row 2 \(Héron TH-1\) was left out: Armor must be .* not “lots”/,
    ],
    [HERON_ROW.replace('TH-1', 'x'.repeat(120)), /^Row 2 .* at most 120 characters/],
    [`"${HERON_ROW.replaceAll('"', '')}`, /^Row 2 .* never closes/],
    [HERON_ROW.replace('ENE', 'ENE,2'), /^Row 2 .* 13 cells for 12 headings/],
    [HERON_ROW.replace('2/1/0*', '2001-03-02'), /^Row 2 .* could be 3\/2\/1 or 2\/3\/1/],
  ])('%s', async (row, warning) => {
    const { cards, warnings } = await read(`${HEADER}\n${row}\n${MUDLARK_ROW}`);
    expect(cards).toEqual([MUDLARK]);
    expect(warnings).toEqual([expect.stringMatching(warning)]);
  });
});

test.each([
  ['CSV', SHEET.replace('3/3/1', '03/03/2001')],
  [
    'XLSX',
    workbook([
      HEADER.split(','),
      ['Mudlark Tank', '', 'CV', 2, '8"t', { date: 36953 }, 0, 4, 3, 'SRCH,TUR(2/2/1,IF1)', 4, 23],
    ]),
  ],
])('damage that became a date in %s is turned back', async (_, input) => {
  const { cards, warnings } = await read(input);
  expect(cards.at(-1)).toEqual(MUDLARK);
  expect(warnings).toEqual([expect.stringContaining('read as 3/3/1')]);
});

test.each(
  [
    ['namesOnly', 'MekBay link', 'https://mekbay.com/?gs=as&units=BMHeron_TH1:3'],
    ['namesOnly', '.mul', '<?xml version="1.0"?>\n<unit version="1">\n<entity chassis="Heron"/></unit>'],
    ['namesOnly', 'Tabletop Simulator', '{{1,4},{2,3}}'],
    ['namesOnly', 'Master Unit List', 'Unit Type Skill PV Tonnage\nHeron TH-1 BattleMech 4 19 20'],
    ['namesOnly', 'list of units', 'Heron TH-1\nMudlark Tank'],
    ['classic', 'MekBay', 'group,chassis,model,pilot,gunnery\nA,Heron,TH-1,,4'],
    ['classic', "Jeff's", '{"favoriteASGroups":[],"battleMechSaves":[{}]}'],
    ['missingColumns', 'row 1 lack Armor', SHEET.replace('Armor', 'Paint')],
    ['ambiguousColumns', '“Skill”', SHEET.replace('OV', 'Skill')],
    ['noUnits', 'no units', HEADER],
    ['empty', 'nothing', ' \n'],
    ['broken', 'JSON', FILES['mul.json'].slice(0, 60)],
    ['broken', 'workbook', workbook([['Name']]).slice(0, 60)],
    ['newerVersion', 'newer', '{"format":"lancecall-force","version":2}'],
    ['tooLarge', '40 MB', new Uint8Array(FORCE_LIMITS.fileBytes + 1)],
    ['tooLarge', 'unpacks', workbook([['Name']], ' '.repeat(5_000_000))],
    ['tooManyUnits', '20,000', `${HEADER}\n${`${HERON_ROW}\n`.repeat(FORCE_LIMITS.units + 1)}`],
  ].map(([code, words, input]) => ({ code, words, input })),
)('refuses with $code: $words', async ({ code, words, input }) => {
  expect(await readForce(input)).toEqual({
    kind: 'malformed',
    code,
    message: expect.stringContaining(words),
  });
});

test('the force is named by the first row that names it', async () => {
  const { force } = await read(`${HEADER},Force\n${HERON_ROW},\n${MUDLARK_ROW},Iron Herons`, 'export.csv');
  expect(force.name).toBe('Iron Herons');
});

test('a large craft needs no damage, whether its type is a code or a word', async () => {
  const row = (type) => `Albatross,Alpha,${type},3,3p,,0,20,8,,4,90`;
  const { cards } = await read([HEADER, row('DS'), row('Spheroid DropShip')].join('\n'));
  expect(cards.map(({ type, damage }) => `${type} ${damage}`)).toEqual(['DS 0/0/0', 'DS 0/0/0']);
});
