import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';

const started = (counts = { red: [1], blue: [1], green: [1] }) => battle(counts).do({ type: 'startGame' });
const roll = (game, side, total, fields = {}) => ({
  type: 'setInitiative',
  round: 1,
  rolls: { [game.side(side).id]: total },
  ...fields,
});

test('setup is round 0, and starting asks every side for Initiative in round 1', () => {
  const game = battle({ red: [1], blue: [1] });
  expect(game.view).toMatchObject({ round: 0, phase: 'setup', initiative: null, turns: [], undo: null });
  const { view } = game.do({ type: 'startGame' });
  expect(view).toMatchObject({ round: 1, initiative: { attempt: 1, waitingFor: view.order } });
  expect(game.refusal({ type: 'startGame' })).toBe('alreadyStarted');
});

test('a game without a lance does not start', () => {
  expect(battle({ red: [0], blue: [] }).refusal({ type: 'startGame' })).toBe('noLances');
});

test('sides act from the lowest roll to the highest, once the last has rolled', () => {
  const game = started().initiative(9).initiative(3);
  expect(game.view.initiative.waitingFor).toEqual([game.side('Green').id]);
  expect(game.initiative(7).lastLine).toBe('Green rolled 7; the order is Blue, then Green, then Red');
  expect(game.playPhase()).toBe('Bo | Cy | Ana');
});

test('only the tied sides roll again, and settle only their own order', () => {
  const game = started().initiative(7, 8, 7);
  expect(game.lastLine).toContain('Red and Green tie and roll again');
  expect(game.refusal(roll(game, 'Blue', 2))).toBe('notRolling');
  expect(game.initiative(5, 5).view.initiative.attempt).toBe(3);
  expect(game.initiative(12, 11).playPhase()).toBe('Cy | Ana | Bo');
});

test('two ties are settled side by side, and equal rolls across them are no tie', () => {
  const game = started({ red: [1], blue: [1], green: [1], gold: [1] }).initiative(4, 4, 9, 9);
  expect(game.initiative(8, 6, 6, 8).playPhase()).toBe('Bo | Ana | Cy | Di');
});

test('a standing bonus is added, shown, and can make a tie', () => {
  const game = started({ red: [1], blue: [1] });
  game.do({ type: 'editSide', sideId: game.side('Red').id, initiativeBonus: 2 }).initiative(5, 7);
  expect(game.lastLine).toBe('Red rolled 5 +2 = 7 and Blue rolled 7; Red and Blue tie and roll again');
  expect(game.initiative(6, 7).up).toBe('Bo');
});

test('a side may correct its roll until the last one is in', () => {
  const game = started().initiative(2);
  expect(
    game
      .do(roll(game, 'Red', 12))
      .initiative(5, 6)
      .playPhase(),
  ).toBe('Bo | Cy | Ana');
});

test('a late correction is not taken for a re-roll, nor for the next round', () => {
  const game = started({ red: [1], blue: [1] }).initiative(7, 7);
  expect(game.refusal(roll(game, 'Red', 8, { attempt: 1 }))).toBe('staleAttempt');
  game.initiative(3, 4).toEnd().nextRound();
  expect(game.refusal(roll(game, 'Red', 8))).toBe('wrongMoment');
});

test('"Roll for me" rolls two dice and says so', () => {
  const game = started();
  game.dice = [6, 3];
  expect(game.initiative('roll').lastLine).toBe('Red rolled 9 (app dice)');
});

test('picking the order skips the dice, and must name each side once', () => {
  const game = started();
  const [red, blue, green] = game.view.order;
  const pick = (...order) => ({ type: 'pickOrder', round: 1, order });
  expect(game.refusal(pick(red, blue))).toBe('badOrder');
  expect(game.refusal(pick(red, blue, green, red))).toBe('badOrder');
  expect(game.do(pick(green, red, blue)).playPhase()).toBe('Cy | Ana | Bo');
});

test('a side with no lances sits out', () => {
  const game = started({ red: [1], blue: [0], green: [1] });
  expect(game.refusal(roll(game, 'Blue', 5))).toBe('notRolling');
  expect(game.initiative(9, 4).playPhase()).toBe('Cy | Ana');
  expect(game.playPhase()).toBe('Cy | Ana');
});

test('the table stops waiting for a side that loses its last lance', () => {
  expect(started().initiative(9, 4).edit('setLances', 'Cy', { lances: 0 }).up).toBe('Bo');
});

test('a roll is shown with the bonus that it was made with', () => {
  const game = started();
  const sideId = game.side('Red').id;
  game.do({ type: 'editSide', sideId, initiativeBonus: 2 }).do(roll(game, 'Red', 7));
  game.do({ type: 'editSide', sideId, initiativeBonus: 0 });
  expect(game.lastLine).toMatch(/gets no bonus on Initiative$/);
  expect(game.view.initiative).toMatchObject({ rolls: { [sideId]: 7 }, bonuses: { [sideId]: 2 } });
});
