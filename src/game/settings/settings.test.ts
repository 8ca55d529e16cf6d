import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';

test.each([
  [undefined, '23:30 UTC'],
  [0, '23:30'],
  [90, '01:00'],
  [-300, '18:30'],
])('the log names the closing time on a clock %s minutes from UTC', (utcOffsetMinutes, hour) => {
  const game = battle({ red: [1], blue: [1] });
  const closingAt = Date.UTC(2031, 4, 2, 23, 30);
  game.do({ type: 'setSettings', closingAt, utcOffsetMinutes });
  expect(game.lastLine).toBe(`From now on closing time is ${hour}`);
  expect(game.view.settings).toEqual({ ...battle({ red: [1], blue: [1] }).view.settings, closingAt });
});

test('the log names the hour of the earliest and the latest moment there is', () => {
  const game = battle({ red: [1], blue: [1] });
  game.do({ type: 'setSettings', closingAt: 0, utcOffsetMinutes: -60 });
  expect(game.lastLine).toBe('From now on closing time is 23:00');
  game.do({ type: 'setSettings', closingAt: 8.64e15, utcOffsetMinutes: 60 });
  expect(game.lastLine).toBe('From now on closing time is 01:00');
});
