import { expect, test } from 'vitest';
import { battle, fiveAgainstEight } from '../../../game/testing/battle.ts';
import { calloutsOf, Sounded } from './calls.ts';

const MINUTE = 60_000;

test('a phone that wakes late gives one reminder, not five', () => {
  const { view } = fiveAgainstEight();
  const sounded = new Sounded();
  const levelsAt = (ms) => sounded.due(calloutsOf(view, ms)).map(({ level }) => level);
  expect([0, 1000, 11 * MINUTE, 12 * MINUTE].map(levelsAt)).toEqual([[0], [], [5], []]);
});

test('a started turn is not reminded', () => {
  expect(calloutsOf(fiveAgainstEight().start('Ana').view, 11 * MINUTE)).toEqual([]);
});

test('Initiative chimes the sides that have not rolled, at the first reminder time only', () => {
  const game = battle({ red: [1], blue: [1] }).initiative(4);
  const sounded = new Sounded();
  const dueAt = (ms) => sounded.due(calloutsOf(game.view, ms)).map(({ playerId }) => playerId);
  expect([0, MINUTE, 5 * MINUTE].map(dueAt)).toEqual([[], [game.player('Bo').id], []]);
});
