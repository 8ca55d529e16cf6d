import { expect, test } from 'vitest';
import { battle, fiveAgainstEight } from '../testing/battle.ts';
import { readClock } from './time.ts';

const PAUSE = { type: 'pause' };
const END = { type: 'endGame' };
const clock = (game) => readClock(game.view.clock, game.view.reminderMinutes, game.now);
const reminders = (game) => game.view.turns[0].reminders;

test('reminders come after 1, 2, 3, 5 and 10 minutes', () => {
  const game = fiveAgainstEight();
  const passed = [59, 1, 60, 60, 119, 1, 300].map((seconds) => reminders(game.wait(seconds)));
  expect(passed).toEqual([0, 1, 2, 3, 3, 4, 5]);
});

test('reminders stop once the turn is started', () => {
  expect(reminders(fiveAgainstEight().wait(70).start('Ana').wait(600))).toBe(1);
});

test('new reminder times are sorted, and apply to a turn that is waiting', () => {
  const game = fiveAgainstEight()
    .wait(40)
    .do({ type: 'setReminders', minutes: [2, 0.5, 0.25] });
  expect([game.view.reminderMinutes, reminders(game)]).toEqual([[0.25, 0.5, 2], 2]);
  expect(reminders(game.do({ type: 'setReminders', minutes: [] }))).toBe(0);
});

test('a pause stops the clock and the reminders', () => {
  const game = fiveAgainstEight().wait(50).do(PAUSE).wait(600);
  expect([clock(game), reminders(game)]).toEqual([{ state: 'paused', elapsedMs: 50_000 }, 0]);
  expect(game.refusal(PAUSE)).toBe('alreadyPaused');
  expect(reminders(game.do({ type: 'resume' }).wait(10))).toBe(1);
  expect(game.refusal({ type: 'resume' })).toBe('notPaused');
});

test('starting or finishing a turn resumes; editing the roster and undoing do not', () => {
  const game = fiveAgainstEight().do(PAUSE);
  expect(clock(game.give('Ana', 'Bo', 1)).state).toBe('paused');
  expect(clock(game.undo()).state).toBe('paused');
  expect(clock(game.fork().start('Ana')).state).toBe('running');
  expect(clock(game.finish('Ana')).state).toBe('running');
});

test('an hour past its last reminder, a game has been paused since its last action', () => {
  const game = fiveAgainstEight()
    .wait(20)
    .finish('Ana')
    .wait(70 * 60);
  expect(clock(game).state).toBe('running');
  expect(clock(game.wait(1))).toEqual({ state: 'paused', elapsedMs: 20_000 });
  expect(clock(game.give('Cy', 'Di', 1).wait(5))).toEqual({ state: 'paused', elapsedMs: 20_000 });
  expect(clock(game.finish('Cy').wait(5))).toEqual({ state: 'running', elapsedMs: 25_000 });
});

test('while a turn is under way, that takes four hours', () => {
  const game = fiveAgainstEight().toCombat().start('Ana');
  expect(clock(game.fork().wait(250 * 60)).state).toBe('running');
  expect(clock(game.fork().wait(250 * 60 + 1))).toEqual({ state: 'paused', elapsedMs: 0 });
  const { rounds, players } = game
    .wait(72 * 60)
    .finish('Ana')
    .do(END).view.report;
  expect([rounds[0].combat, players[0].playedMs]).toEqual([72 * 60_000, 72 * 60_000]);
});

test('a server clock that is set back takes no time away', () => {
  expect(clock(fiveAgainstEight().wait(20).start('Ana').wait(-3600).finish('Ana')).elapsedMs).toBe(20_000);
});

test('End game stops play, and Undo brings back the same turns and clocks', () => {
  const game = fiveAgainstEight().wait(90);
  const { turns } = game.view;
  expect(game.do(END).wait(900).view).toMatchObject({
    phase: 'over',
    turns: [],
    report: { totalMs: 90_000 },
  });
  expect(game.refusal({ type: 'finishTurn', turnId: turns[0].id })).toBe('gameOver');
  expect(game.undo().view).toMatchObject({ phase: 'movement', turns, report: null });
  expect(clock(game)).toEqual({ state: 'running', elapsedMs: 90_000 });
});

test('a game that was ended while paused comes back paused', () => {
  expect(clock(fiveAgainstEight().do(PAUSE).do(END).undo()).state).toBe('paused');
});

test('the report of a game worked by hand', () => {
  const game = battle({ red: [1], blue: [1] })
    .wait(500)
    .do({ type: 'startGame' });
  game.wait(15).initiative(4, 9);
  game.wait(70).start('Ana').wait(30).finish('Ana');
  game.wait(5).do(PAUSE).wait(999).do({ type: 'resume' }).wait(5).finish('Bo');
  game.wait(130).start('Ana').wait(20).finish('Ana');
  game.wait(2).start('Bo').wait(8).finish('Bo');
  game.wait(25).nextRound().wait(10).initiative(9, 4);
  game.wait(3).start('Bo').wait(4).do(END);

  const { totalMs, rounds, players } = game.wait(600).view.report;
  expect(totalMs).toBe(327_000);
  expect(rounds).toEqual([
    { round: 1, initiative: 15_000, movement: 110_000, combat: 160_000, end: 25_000, totalMs: 310_000 },
    { round: 2, initiative: 10_000, movement: 7000, combat: 0, end: 0, totalMs: 17_000 },
  ]);
  expect(players).toMatchObject([
    {
      turns: 2,
      waitedMs: 200_000,
      averageWaitMs: 100_000,
      longestWaitMs: 130_000,
      playedMs: 50_000,
      reminders: 3,
    },
    {
      turns: 3,
      waitedMs: 15_000,
      averageWaitMs: 5000,
      longestWaitMs: 10_000,
      playedMs: 12_000,
      reminders: 0,
    },
  ]);
});
