import { expect, test } from 'vitest';
import { HERON, MUDLARK } from '../../../../forces/testing/files.ts';
import { undamaged } from '../../../../rules/card/condition.ts';
import { arcTable } from '../../../parts/units/arcTable.ts';
import { shownThreshold } from '../../../parts/units/wording.ts';
import { criticalBoxes, rangeValues } from './cardFace.ts';
import { abilitiesExplained, specialsExplained } from './explanations.ts';
import { cardPages, firstTags, withTags } from './pages.ts';

const FIGHTER = { ...HERON, type: 'AF', move: '6a', damage: '3/2/1' };
const SHIP = {
  ...FIGHTER,
  type: 'DS',
  move: '3p',
  damage: '0/0/0',
  specials: [],
  arcs: ['Front: 3/3/1/-, CAP-/-/-/-, MSL2/2/2/2, ENE', 'Rear: 1/-/-/-'],
};

function unit(card, effects = []) {
  return { card, condition: { ...undamaged(), effects } };
}

/** The tags on each page, with a bar between rows. */
function layout(...sizes: number[]) {
  const force = {
    name: '',
    lances: sizes.map((size) => ({ name: '', units: Array(size).fill(unit(HERON)) })),
  };
  return cardPages(withTags(force, firstTags(force))).map((rows) =>
    rows.map(({ units }) => units.map(({ tag }) => tag).join(' ')).join(' | '),
  );
}

test('a lance begins a row, and stays on one page if any page can hold it', () => {
  expect(layout(3, 4, 5, 4)).toEqual(['A1 A2 | A3 | B1 B2 | B3 B4', 'C1 C2 | C3 C4 | C5', 'D1 D2 | D3 D4']);
  expect(layout(9, 0, 2)).toEqual(['A1 A2 | A3 A4 | A5 A6 | A7 A8', 'A9 | B1 B2']);
});

test.each([
  ['BM', HERON, 'Engine, Fire Control, MP, Weapons'],
  ['PM', HERON, 'Fire Control, MP, Weapons'],
  ['CV', MUDLARK, 'Engine, Fire Control, Weapons, Motive −2", Motive ½, Motive 0'],
  ['BA', HERON, ''],
  ['AF', FIGHTER, 'Engine, Fire Control, Weapons'],
  ['DS', SHIP, 'Engine, Fire Control, Weapons, Thruster, Crew, Door'],
])('a card of type %s has its own critical boxes', (type, card, labels) => {
  const rows = criticalBoxes(unit({ ...card, type }));
  expect(rows.map(({ label }) => label).join(', ')).toBe(labels);
});

test('hits that are carried over are marked, in more boxes if need be', () => {
  expect(criticalBoxes(unit(HERON, Array(5).fill('weapon'))).at(-1)).toMatchObject({ boxes: 5, marked: 5 });
});

test('aerospace has Extreme range, and a craft with arcs has only the weapons that it carries', () => {
  expect([HERON, FIGHTER, SHIP].map((card) => rangeValues(card).length)).toEqual([3, 4, 0]);
  expect(arcTable(SHIP)).toEqual({
    weapons: ['STD', 'MSL'],
    rows: [
      { side: 'Front', damage: { STD: '3/3/1/-', MSL: '2/2/2/2' }, specials: ['ENE'] },
      { side: 'Rear', damage: { STD: '1/-/-/-' }, specials: [] },
    ],
  });
});

test("the roster explains the pilots' abilities, and those of a formation that the lance qualifies for", () => {
  const boats = Array(3).fill(unit({ ...HERON, role: 'Missile Boat' }));
  const ace = { ...unit(HERON), abilities: ['Lucky 2'], unknownAbilities: ['Old Hand'] };
  const explained = abilitiesExplained([
    { name: '', formation: 'Fire', units: boats },
    { name: '', formation: 'Assault', units: [ace, { ...ace, abilities: ['Lucky 1'] }] },
  ]);
  expect(explained.map(({ term }) => term)).toEqual(['Lucky', 'Old Hand', 'Sniper']);
});

test('the roster explains each special once, those in turrets and arcs too, and owns up to the unknown', () => {
  const explained = specialsExplained(
    [MUDLARK, SHIP, { ...MUDLARK, specials: ['IF2', 'ZAP'] }].map((card) => unit(card)),
  );
  expect(explained.map(({ term }) => term.replace(/\W.*/, ''))).toEqual(['ENE', 'IF', 'SRCH', 'TUR', 'ZAP']);
  expect(explained.at(-1).text).toMatch(/does not know/);
});

test('a fighter is printed with the threshold that the game goes by, even if its file has none', () => {
  const cards = [{ ...FIGHTER, armor: 7 }, { ...FIGHTER, threshold: 0 }, HERON];
  expect(cards.map(shownThreshold)).toEqual([3, 0, undefined]);
});
