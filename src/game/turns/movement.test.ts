import { expect, test } from 'vitest';
import { battle, fiveAgainstEight } from '../testing/battle.ts';
import { comingSteps } from './steps.ts';

const EXAMPLE = 'Ana | Cy | Bo | Di | Ana | Ed + Cy | Bo | Di + Cy | Ana | Di + Cy';

test('five lances against eight move as in the rulebook, the same in every round', () => {
  const game = fiveAgainstEight();
  expect(game.playPhase()).toBe(EXAMPLE);
  expect(game.playPhase()).toBe('Ana×3 + Bo×2 | Cy×4 + Di×3 + Ed');
  expect(game.nextRound().initiative(4, 9).playPhase()).toBe(EXAMPLE);
});

test('the queue shows the steps that then come', () => {
  const game = fiveAgainstEight();
  const queue = comingSteps(game.view).map((shares) => game.describe(shares));
  expect([game.up, ...queue].join(' | ')).toBe(EXAMPLE);
});

test('front-loaded, the bigger side takes its extra moves first', () => {
  const game = battle({ red: [2], blue: [3] }, { settings: { frontLoaded: true } }).initiative(4, 9);
  expect(game.playPhase()).toBe('Ana | Bo×2 | Ana | Bo');
});
