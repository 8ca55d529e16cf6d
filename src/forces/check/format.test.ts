import { expect, test } from 'vitest';
import { AS350 } from '../../rules/format/format.ts';
import { writeForceJson } from '../formats/lancecall.ts';
import { readForce } from '../read.ts';
import { readSavedForce } from '../saved.ts';

const FORCE = { name: 'Herons', lances: [{ name: 'First', units: [] }] };

test.each([AS350, { points: 300 }, {}])('a saved force keeps its format', (format) => {
  expect(readSavedForce(writeForceJson({ ...FORCE, format }))).toStrictEqual({ ...FORCE, format });
});

test('a force without a format is written as it always was', () => {
  expect(writeForceJson(FORCE)).not.toContain('forceFormat');
  expect(readSavedForce(writeForceJson(FORCE))).toStrictEqual(FORCE);
});

test('a format that was edited by hand is read as far as it makes sense, and the rest is named', async () => {
  const format = {
    points: '1,250',
    units: -1,
    bannedSpecials: 'dro; art',
    unchecked: Array.from('abcdefghijklm'),
  };
  const { force, warnings } = await readForce(writeForceJson({ ...FORCE, format }));
  expect(force.format).toEqual({
    points: 1250,
    bannedSpecials: ['DRO', 'ART'],
    unchecked: Array.from('abcdefghijkl'),
  });
  expect(warnings).toEqual([
    'The format: Units must be a whole number from 1 to 1000, not “-1”.',
    'The format: It holds 12 unchecked rules of up to 160 characters each.',
  ]);
});
