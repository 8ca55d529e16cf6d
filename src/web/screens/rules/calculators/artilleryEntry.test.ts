import { expect, test } from 'vitest';
import { PRESETS } from '../../../../rules/switches.ts';
import { readShot } from './artilleryEntry.ts';

const read = (entry) =>
  readShot({ gun: 'ARTLT', mode: 'direct', attack: {}, ...entry }, { skill: 4 }, { rules: PRESETS.club });

test('a target and its cover count only while direct fire is aimed at it', () => {
  const aimed = { target: { tmm: 2 }, attack: { partialCover: true } };
  expect(
    [read({}), read(aimed), read({ ...aimed, target: undefined })].map(({ number }) => number.total),
  ).toEqual([9, 12, 9]);
  expect(read({ ...aimed, mode: 'indirect', spotterTag: true }).number.total).toBe(9);
});

test('off-board fire takes its spotter and its corrections, and counter-battery fire neither', () => {
  const plot = { mode: 'offBoard', inches: 100, observer: { probe: true }, corrections: 2, shellsSeen: 3 };
  expect(read(plot)).toMatchObject({ number: { total: 6 }, rounds: 2 });
  expect(read({ ...plot, zeroed: true, inches: 400 })).toMatchObject({ number: null, rounds: null });
  expect(read({ ...plot, mode: 'counterBattery', zeroed: true }).number.total).toBe(9);
});
