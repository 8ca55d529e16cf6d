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

test('a tiny third side does not end the alternation of the big ones', () => {
  const game = battle({ red: [3], blue: [3], green: [1] }).initiative(4, 6, 9);
  expect(game.playPhase()).toBe('Ana | Bo | Ana | Bo | Ana | Bo | Cy');
});

test('a side that is alone on the table moves everything in one step', () => {
  expect(
    battle({ red: [2, 1], blue: [0] })
      .initiative(4)
      .playPhase(),
  ).toBe('Ana×2 + Bo');
});

test('a step ends when all of its players are done, in any order', () => {
  const game = battle({ red: [1, 1], blue: [1] }).initiative(4, 9);
  expect(game.finish('Bo').up).toBe('Ana');
  expect(game.finish('Ana').up).toBe('Cy');
});

test('a turn is waiting, then playing, then done; Done also works from waiting', () => {
  const game = fiveAgainstEight();
  expect(game.turn('Ana').started).toBe(false);
  expect(game.start('Ana').turn('Ana').started).toBe(true);
  expect(game.refusal({ type: 'startTurn', turnId: game.turn('Ana').id })).toBe('alreadyStarted');
  expect(game.finish('Ana', 'Cy').players.map(({ unmoved }) => unmoved)).toEqual([2, 2, 3, 3, 1]);
});

test('a stale Done is refused, even when the same player is up again', () => {
  const game = fiveAgainstEight();
  const turnId = game.turn('Ana').id;
  expect(game.finish('Ana', 'Cy', 'Bo', 'Di').refusal({ type: 'finishTurn', turnId })).toBe('staleTurn');
  expect(game.up).toBe('Ana');
});

test('the app never skips anyone by itself', () => {
  expect(fiveAgainstEight().wait(86_400).up).toBe('Ana');
});

test('moving by single unit changes the words', () => {
  const game = fiveAgainstEight({ settings: { moveBy: 'unit' } }).give('Ana', 'Bo', 2);
  expect(game.lastLine).toBe('Ana gave 2 units to Bo');
});

const putOff = (game, name) => ({ type: 'putOffTurn', turnId: game.turn(name).id });

test('a turn that is put off goes to the next teammate, and the lance is kept for later', () => {
  const game = battle({ red: [1, 0, 1], blue: [2] }).initiative(4, 9);
  expect(game.do(putOff(game, 'Ana')).playPhase()).toBe('Cy | Di | Ana | Di');
});

test('a teammate who is up already gets a bigger turn, not a second one', () => {
  const game = battle({ red: [2, 2], blue: [2] }).initiative(4, 9);
  expect(game.do(putOff(game, 'Ana')).playPhase()).toBe('Bo×2 | Cy | Ana×2 | Cy');
});

test('a turn cannot be put off without a teammate, once started, or in Combat', () => {
  const game = battle({ red: [1], blue: [1, 1] }).initiative(4, 9);
  expect(game.refusal(putOff(game, 'Ana'))).toBe('nobodyElse');
  expect(game.finish('Ana').start('Bo').refusal(putOff(game, 'Bo'))).toBe('cannotPutOff');
  expect(game.finish('Bo', 'Cy').refusal(putOff(game, 'Ana'))).toBe('cannotPutOff');
});

test('ending Movement early goes on to Combat, and a second tap does not end that too', () => {
  const endMovement = { type: 'endPhase', round: 1, phase: 'movement' };
  const game = fiveAgainstEight().do(endMovement);
  expect(game.refusal(endMovement)).toBe('wrongMoment');
  expect([game.view.phase, game.up]).toEqual(['combat', 'Ana×3 + Bo×2']);
});
