import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';
import { comingSteps } from './steps.ts';

function inCombat(counts = { red: [1, 1, 0], blue: [1] }, options = {}) {
  const game = battle(counts, options).initiative(4, 9);
  game.playPhase();
  return game;
}

test('all the players of a side who have lances attack at once, the loser first', () => {
  const game = inCombat();
  expect(game.up).toBe('Ana + Bo');
  expect(game.finish('Bo').up).toBe('Ana');
  expect(game.finish('Ana').up).toBe('Di');
  expect(game.finish('Di').view.phase).toBe('end');
});

test('as an option, every side attacks at once', () => {
  expect(inCombat(undefined, { settings: { simultaneousCombat: true } }).playPhase()).toBe('Ana + Bo + Di');
});

test('a player who loses their last lance is not waited for', () => {
  expect(inCombat().finish('Bo').edit('setLances', 'Ana', { lances: 0 }).up).toBe('Di');
});

test('going over to a side that has attacked does not cost a player their attacks', () => {
  const game = inCombat({ red: [1], blue: [1, 1] });
  game.edit('changeSide', 'Cy', { sideId: game.side('Red').id });
  expect(comingSteps(game.view).map((shares) => game.describe(shares))).toEqual(['Bo', 'Cy']);
  expect(game.playPhase()).toBe('Ana | Bo | Cy');
});

test('going over to a side that is still to attack gives no second turn', () => {
  const game = inCombat().finish('Ana');
  game.edit('changeSide', 'Ana', { sideId: game.side('Blue').id });
  expect(game.playPhase()).toBe('Bo | Di');
});

test('the End Phase names whom the table waits for', () => {
  const game = inCombat().toEnd().edit('markReady', 'Bo', { round: 1 });
  expect(game.view.end.waitingFor).toEqual([game.player('Ana').id, game.player('Di').id]);
  expect(game.refusal({ type: 'markReady', round: 1, playerId: game.player('Bo').id })).toBe('alreadyReady');
});

test('lances lost in the End Phase are gone from the next round', () => {
  const game = inCombat().toEnd().edit('setLances', 'Ana', { lances: 0 }).nextRound();
  expect(game.initiative(4, 9).playPhase()).toBe('Bo | Di');
});

test('Next round works only in the End Phase, and two taps begin one round', () => {
  const game = inCombat();
  expect(game.refusal({ type: 'nextRound', round: 1 })).toBe('wrongMoment');
  expect(game.toEnd().nextRound().refusal({ type: 'nextRound', round: 1 })).toBe('wrongMoment');
  expect(game.view.round).toBe(2);
});

test('the round limit ends nothing by itself', () => {
  expect(
    inCombat(undefined, { settings: { roundLimit: 1 } })
      .toEnd()
      .nextRound().view.round,
  ).toBe(2);
});
