import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '../common/steps.ts';
import { encoding } from './encoding.ts';

const long = (value) => ({
  text: '龍'.repeat(70_000),
  gap: undefined,
  list: [value, undefined, ...Array(3000).fill(value)],
});

test('a long answer is the same bytes as JSON.stringify gives', () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 2 }), (value) => {
    const chunks = atOnce(encoding(long(value), { resize: () => true }));
    expect(chunks.length).toBeGreaterThan(1);
    expect(Buffer.concat(chunks).toString()).toBe(JSON.stringify(long(value)));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('an answer is given up once there is no room for it', () => {
  expect(atOnce(encoding(long(1), { resize: (bytes) => bytes < 100_000 }))).toBeUndefined();
});
