import { expect, test } from 'vitest';
import { AS350 } from '../../rules/format/format.ts';
import { parseCommand } from '../decide.ts';
import { rematchOf } from '../rematch.ts';
import { battle } from '../testing/battle.ts';

const WATCHING = { host: false, playerIds: [], sideIds: [] };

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

test('a format is replaced whole, is shown to everyone, and comes along to a rematch', () => {
  const game = battle({ red: [1], blue: [1] });
  game.do({ type: 'setSettings', format: AS350 });
  expect([game.lastLine, game.view.settings.format]).toEqual(['From now on the format is "AS350"', AS350]);
  game.do({ type: 'setSettings', format: { points: 300, bannedSpecials: ['dro'] } });
  expect(game.lastLine).toBe('From now on the format is "300 points"');
  expect(rematchOf(game.game, WATCHING, false).settings.format).toEqual({
    points: 300,
    bannedSpecials: ['DRO'],
  });
  game.do({ type: 'setSettings', format: null });
  expect([game.lastLine, game.view.settings.format]).toEqual(['From now on there is no format', null]);
});

test.each([
  [{ points: 0 }, 'format.points: must be a whole number from 1 to 99999'],
  [{ era: 'any' }, 'era'],
  [{ unchecked: Array(13).fill('Be kind.') }, 'format.unchecked'],
])('the format %j is refused', (format, message) => {
  expect(parseCommand({ type: 'setSettings', format }).message).toContain(message);
});
