import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACKING_LIMITS, pack, packedIn, unpack } from './packing.ts';

const KIND = { noun: 'note', path: '/notes/shared', dictionary: 'Hold the ridge' };
const NOTE = 'Hold the ridge until Götz arrives 🦀';
const PACKED = pack(NOTE, KIND);

function handPacked(bytes) {
  const data = Buffer.from(bytes).toString('base64url');
  return `1.${data}.${createHash('sha256').update(data).digest('hex').slice(0, 6)}`;
}

function noise(blocks) {
  return Array.from({ length: blocks }, (_, at) => createHash('sha256').update(`${at}`).digest('hex')).join(
    '',
  );
}

test('any text comes back whole, from characters that no address escapes', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 300 }), (text) => {
      const packed = pack(`[${text}]`, KIND);
      expect([encodeURIComponent(packed), unpack(packed, KIND)]).toEqual([packed, `[${text}]`]);
    }),
    { seed: 3025, numRuns: 50 },
  );
});

test.each(['', '...', '…'])('a link that is cut anywhere, and ends in %j, is called cut off', (ending) => {
  for (let length = 0; length < PACKED.length; length++)
    expect(unpack(PACKED.slice(0, length) + ending, KIND).code).toBe('cutOff');
});

test('a link with any character changed is refused', () => {
  for (let at = 2; at < PACKED.length; at++) {
    const changed = PACKED.slice(0, at) + (PACKED[at] === 'a' ? 'b' : 'a') + PACKED.slice(at + 1);
    expect(unpack(changed, KIND).code).toMatch(/broken|cutOff/);
  }
});

test.each([
  `http://club.test:3025/notes/shared#${PACKED}`,
  `https://club.test/site/#/notes/shared?${PACKED}`,
  `https://club.test/notes/shared?from=chat#${PACKED}`,
  `Try this (https://club.test/notes/shared#${PACKED}). See you at 7`,
  `https://club.test/notes/shared#${PACKED.slice(0, 20)}\r\n${PACKED.slice(20)}`,
])('the link in %j is read', (text) => {
  expect(unpack(packedIn(text, KIND), KIND)).toBe(NOTE);
});

test('what is too big is not packed', () => {
  expect(pack(noise(200), KIND)).toBeNull();
  expect(pack('a'.repeat(PACKING_LIMITS.unpackedBytes + 1), KIND)).toBeNull();
  const largest = 'a'.repeat(PACKING_LIMITS.unpackedBytes);
  expect(unpack(pack(largest, KIND), KIND)).toBe(largest);
});

test.each([
  ['unpacks to 5 MB', handPacked(deflateRawSync(Buffer.alloc(5_000_000))), 'tooLarge'],
  ['is too long', handPacked(deflateRawSync(noise(200))), 'tooLarge'],
  ['holds no deflated text', handPacked([255, 255, 255]), 'broken'],
  ['is of a later release', PACKED.replace('1', '2'), 'newerVersion'],
])('a link that %s is refused', (_, packed, code) => {
  expect(unpack(packed, KIND)).toMatchObject({ code, message: expect.stringContaining('note as a file') });
});
