import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readForce } from '../read.ts';
import { read } from '../testing/files.ts';

const HEADINGS = ['Name', 'Skill', 'Type', 'Size', 'Move', 'Damage', 'Armor', 'Structure', 'Specials', 'PV'];

/** A cell is its text, or its XML. */
function row(cells, attributes = '') {
  const xml = cells.map((cell) =>
    cell.startsWith('<') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`,
  );
  return `<row ${attributes}>${xml.join('')}</row>`;
}

function unit(name, { skill = '4', move = '8', specials = 'ENE', hidden = 0 } = {}) {
  return row([name, skill, 'BM', '2', move, '2/2/1', '4', '3', specials, '25'], `hidden="${hidden}"`);
}

function book(...sheets) {
  const listed = sheets.map(
    ({ name = 'Roster', state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="${at}"/>`,
  );
  const parts = {
    'xl/workbook.xml': `<sheets>${listed.join('')}</sheets>`,
    'xl/_rels/workbook.xml.rels': sheets
      .map((_, at) => `<Relationship Id="${at}" Target="worksheets/${at}.xml"/>`)
      .join(''),
    'xl/styles.xml':
      '<numFmt numFmtId="164" formatCode="0\\&quot;&quot;j&quot;"/><cellXfs><xf/><xf numFmtId="164"/></cellXfs>',
  };
  for (const [at, { rows, after = '' }] of sheets.entries())
    parts[`xl/worksheets/${at}.xml`] = `<sheetData>${row(HEADINGS)}${rows.join('')}</sheetData>${after}`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

test.each(['hidden', 'veryHidden'])('a %s sheet is named, and not read', async (state) => {
  const lookup = { name: 'Lookup', state, rows: [unit('Spare')] };
  const { force, cards, warnings } = await read(book({ rows: [unit('Heron')] }, lookup));
  expect([force.lances[0].name, cards.map(({ name }) => name)]).toEqual(['Lance 1', ['Heron']]);
  expect(warnings).toEqual(['Sheet “Lookup” is hidden, so it was not read.']);
  expect((await readForce(book(lookup))).message).toContain('Sheet “Lookup” is hidden');
});

test('rows that a filter hides are counted, and not read', async () => {
  const rows = [unit('Spare', { hidden: 1 }), unit('Heron'), unit('Other', { hidden: 1 })];
  const { cards, warnings } = await read(book({ rows }));
  expect(cards.map(({ name }) => name)).toEqual(['Heron']);
  expect(warnings).toEqual(['Row 2 and 1 later row are hidden, so they were not read.']);
});

test('a merged cell counts for each of its rows', async () => {
  const rows = [unit('Heron', { skill: '2' }), unit('Crane', { skill: '' }), unit('Stork', { skill: '' })];
  const { cards } = await read(book({ rows, after: '<mergeCell ref="B2:B3"/>' }));
  expect(cards.map(({ skill }) => skill)).toEqual([2, 2, 4]);
});

test('a formula with no saved result is not taken for a blank, but an empty result is', async () => {
  const rows = [
    unit('Heron', { skill: '<c><f>1+1</f><v></v></c>' }),
    unit('Crane', { skill: '<c><f>1+1</f><v>2</v></c>', specials: '<c t="str"><f>""</f><v></v></c>' }),
  ];
  const { cards, warnings } = await read(book({ rows }));
  expect(cards).toMatchObject([{ name: 'Crane', skill: 2, specials: [] }]);
  expect(warnings).toEqual([expect.stringContaining('left out: Skill is a formula with no saved result')]);
});

test('a jump that only the number format shows is kept', async () => {
  const { cards } = await read(book({ rows: [unit('Heron', { move: '<c s="1"><v>8</v></c>' })] }));
  expect(cards[0].move).toBe('8"j');
});
