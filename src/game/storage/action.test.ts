import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parseCommand } from '../decide.ts';
import { readGameFile } from '../testing/readGameFile.ts';
import { upgradeAction } from './action.ts';

// Every limit that commands are held to, as tight as it can be.
vi.mock('../engine/limits.ts', async (original) => {
  const { LIMITS } = await original();
  return { LIMITS: Object.fromEntries(Object.keys(LIMITS).map((name) => [name, 1])) };
});
vi.mock('../../rules/card/ranges.ts', async (original) => {
  const { CARD_RANGES, CARD_LIMITS, ...rest } = await original();
  const each = (table, value) => Object.fromEntries(Object.keys(table).map((name) => [name, value]));
  return { ...rest, CARD_RANGES: each(CARD_RANGES, { min: 1, max: 1 }), CARD_LIMITS: each(CARD_LIMITS, 1) };
});

test('tightening what commands accept refuses no stored game', () => {
  const file = JSON.parse(readFileSync('src/server/fixtures/0.1.0/export.json', 'utf8'));
  expect(parseCommand({ type: 'renamePlayer', playerId: 'p1', name: 'Ana' }).message).toContain('at most 1');
  expect(readGameFile(file, 0, () => 1)).toEqual(file.actions);
});

test.each([
  [1, 'abc'],
  [2, 'ac'],
  [3, 'a'],
])('an action of format %i passes through the later upgrades, in order', (format, upgraded) => {
  expect(upgradeAction('a', format, [(text) => `${text}b`, (text) => `${text}c`])).toBe(upgraded);
});
