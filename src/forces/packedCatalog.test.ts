import { expect, test } from 'vitest';
import { packCatalog, unpackCatalog } from './packedCatalog.ts';
import { packText, unpackText } from './packing.ts';
import { HERON, MUDLARK } from './testing/files.ts';

const CARDS = [{ ...HERON, role: 'Scout', year: 3025 }, MUDLARK];

test('cards come out as they went in', () => {
  expect(unpackCatalog(packCatalog(CARDS))).toEqual(CARDS);
});

test('every card is checked, since anyone may have packed it', () => {
  expect(unpackCatalog(packCatalog([{ ...HERON, size: 99 }, MUDLARK]))).toEqual([MUDLARK]);
});

test.each([
  ['cut short', packCatalog(CARDS).slice(0, -20)],
  ['not packed', 'AAAA'],
  ['not JSON', packText('{"lances":')],
  ['not a force', packText('[1]')],
])('a catalog that is %s is damaged', (_, data) => {
  expect(unpackCatalog(data).message).toContain('It is damaged');
});

test('unpacking stops at its limit', () => {
  const packed = packText('é'.repeat(500));
  expect([unpackText(packed, 1000), unpackText(packed, 999)]).toEqual([
    { text: 'é'.repeat(500) },
    { fault: 'tooLarge' },
  ]);
});
