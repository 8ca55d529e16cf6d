import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkCase } from '../../../scripts/cases/run.ts';
import { parseSpecial, printSpecial } from './specials.ts';
import { ABILITIES, SPECIAL_CODES } from './table.ts';
import { spentCodes, spentFields, usesLeft, withSpent } from './uses.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const CASES = readdirSync(FIXTURES).flatMap((file) =>
  JSON.parse(readFileSync(new URL(file, FIXTURES), 'utf8')),
);

test.each(SPECIAL_CODES.filter((code) => ABILITIES[code].hooks))(
  '%s has a case that fails without it',
  (code) => {
    const printed = new RegExp(`\\b${code}(?![A-Z])`, 'g');
    const strip = (key, value) => (key === 'specials' ? value.replace(printed, 'UNKNOWN') : value);
    // A case that only reads the specials back would fail for any code.
    const telling = CASES.filter(
      ({ given, expect }) => JSON.stringify(given).match(printed) && !('specials' in expect),
    )
      .map((entry) => ({ ...entry, given: JSON.parse(JSON.stringify(entry.given), strip) }))
      .filter((entry) => checkCase(entry).length > 0);
    expect(telling.length, `Add a case for ${code} to src/rules/fixtures.`).toBeGreaterThan(0);
  },
);

test.each([
  ['C3M2', { kind: 'rated', code: 'C3M', rating: 2 }],
  ['ARTAIS-1', { kind: 'rated', code: 'ARTAIS', rating: 1 }],
  ['ARTCM12-2', { kind: 'rated', code: 'ARTCM12', rating: 2 }],
  ['IT3.5', { kind: 'rated', code: 'IT', rating: 3.5 }],
  ['CT40-D2', { kind: 'rated', code: 'CT', rating: 40, doors: 2 }],
  ['TSEMP-O1', { kind: 'rated', code: 'TSEMP-O', rating: 1 }],
  ['BHJ2', { kind: 'plain', code: 'BHJ2' }],
  ['NC3', { kind: 'plain', code: 'NC3' }],
  ['LAM(30"G/5A)', { kind: 'plain', code: 'LAM', detail: '30"G/5A' }],
  ['IT-3', { kind: 'plain', code: 'IT-3' }],
])('%s is read with its numbers, and prints as it was written', (token, special) => {
  expect(parseSpecial(token)).toEqual(special);
  expect(printSpecial(special)).toBe(token);
});

test('no code is the name of two entries', () => {
  const files = import.meta.glob('./entries/*.ts', { eager: true });
  expect(Object.values(files).flatMap(Object.keys).sort()).toEqual(SPECIAL_CODES);
});

test("ARM's use is read from either field, and written as it was released", () => {
  expect([{}, { armSpent: true }, { spent: { ARM: 1 } }].map((held) => usesLeft(held, 'ARM'))).toEqual([
    1, 0, 0,
  ]);
  expect([spentFields(() => 0), spentFields((code) => (code === 'ARM' ? 5 : 0))]).toEqual([
    {},
    { armSpent: true },
  ]);
  const held = { spent: { ARM: 1 } };
  expect(spentCodes({ ...held, ...withSpent(held, 'ARM', 0) })).toEqual([]);
});
