import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FORCE_LIMITS } from './limits.ts';
import { packCatalog, unpackCatalog } from './packedCatalog.ts';
import { FILE_TOO_LARGE } from './refusal.ts';
import { HERON, MUDLARK } from './testing/files.ts';

const packText = (text) => deflateRawSync(text).toString('base64url');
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

test('unpacking stops at the size of the largest file', () => {
  expect(unpackCatalog(packText(' '.repeat(FORCE_LIMITS.fileBytes + 1)))).toBe(FILE_TOO_LARGE);
});
