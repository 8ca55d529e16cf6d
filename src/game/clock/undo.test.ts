import fc from 'fast-check';
import { expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { battle, fiveAgainstEight } from '../testing/battle.ts';
import { PAPER_MOVES } from '../testing/moves.ts';
import { playScript, runs, scripts } from '../testing/randomGame.ts';
import { readClock, timeTurn } from './time.ts';

const END = { type: 'endGame' };
const elapsedMs = ({ view, now }) => readClock(view.clock, view.reminderMinutes, now).elapsedMs;
const reportOf = ({ game, now }) => battleReport(game, now);
const together = () => battle({ red: [1, 1, 1], blue: [1] }).initiative(4, 9);

/** What a phone shows of each turn that is up, in seconds. */
function timers(game) {
  const { turns, reminderMinutes } = game.view;
  const nowMs = elapsedMs(game);
  return turns.map((turn) => {
    const { waitedMs, playedMs, reminders } = timeTurn(turn, reminderMinutes, nowMs);
    return { started: turn.started, waited: waitedMs / 1000, played: playedMs / 1000, reminders };
  });
}

test('a Done that is undone leaves the turn under way, with its wait and its reminders', () => {
  const game = fiveAgainstEight({ reminderMinutes: [0.1, 0.3, 1] });
  game.wait(21).start('Ana').wait(4).finish('Ana').wait(200).undo();
  expect(timers(game)).toEqual([{ started: true, waited: 21, played: 4, reminders: 2 }]);
  const [ana, , cy] = game.wait(8).finish('Ana').do(END).view.report.players;
  expect(ana).toMatchObject({ turns: 1, waitedMs: 21_000, playedMs: 12_000, reminders: 2 });
  expect(cy).toMatchObject({ turns: 0, waitedMs: 0 });
});

test('a turn that was waiting goes on waiting from where it was', () => {
  const waiting = [{ started: false, waited: 70, played: 0, reminders: 1 }];
  const game = () => fiveAgainstEight().wait(70);
  expect(timers(game().start('Ana').wait(100).undo())).toEqual(waiting);
  expect(timers(game().finish('Ana').wait(100).undo())).toEqual(waiting);
  expect(timers(game().edit('setLances', 'Ana', { lances: 0 }).wait(100).undo())).toEqual(waiting);

  const rolledBack = game().start('Ana').wait(9).finish('Ana').wait(9).finish('Cy').wait(9);
  rolledBack.do({ type: 'rollBack', seq: rolledBack.seqOf('Ana started'), through: rolledBack.view.seq });
  expect(timers(rolledBack)).toEqual(waiting);
});

test("Redo gives the next player's wait back", () => {
  const game = fiveAgainstEight().finish('Ana').wait(130).undo().wait(45).redo();
  expect(timers(game)).toEqual([{ started: false, waited: 130, played: 0, reminders: 2 }]);
});

test('the clocks of turns that an undo does not touch run on', () => {
  const game = together().wait(10).finish('Ana').wait(5).finish('Bo').wait(20);
  game.do({ type: 'undo', seq: game.seqOf('Ana finished') });
  expect(timers(game).map(({ waited }) => waited)).toEqual([10, 35]);
  expect(timers(game.wait(5).redo().undo()).map(({ waited }) => waited)).toEqual([15, 40]);
});

test('waits that ran together still count once for the table after one of them is reopened', () => {
  const game = together().wait(20).finish('Ana', 'Bo', 'Cy').wait(100).undo();
  expect(reportOf(game.wait(5).finish('Cy')).tableWaitedMs).toBe(25_000);
});

test('the wait for Initiative comes back too', () => {
  const game = battle({ red: [1], blue: [1] }).do({ type: 'startGame' });
  game.wait(40).initiative(4, 9).wait(100).undo();
  expect(elapsedMs(game) - game.view.phaseCalledAtMs).toBe(40_000);
});

test('undoing the end and redoing it later gives the same report', () => {
  const game = fiveAgainstEight().wait(5).start('Ana').wait(9).do(END);
  const report = reportOf(game);
  expect(reportOf(game.undo().wait(300).redo())).toEqual(report);
});

test('in random games, Undo and then Redo changes no timer and no reported time', () => {
  const timesOf = (game) => ({ timers: timers(game), ...reportOf(game) });
  let checked = 0;
  const check = ({ table, action }) => {
    if (action.seq % 3 > 0 || !table.view.undo) return;
    const game = table.fork().wait(7);
    const before = timesOf(game);
    let depth = 0;
    for (; depth <= action.seq % 4 && game.view.undo; depth++) game.undo();
    for (; depth > 0; depth--) game.redo();
    expect(timesOf(game)).toEqual(before);
    checked++;
  };
  fc.assert(
    fc.property(scripts(100), (script) => void playScript(script, check, PAPER_MOVES)),
    runs(20),
  );
  expect(checked).toBeGreaterThan(100);
});

test('in random games, the time between a Start or a Done, its Undo and its Redo is not charged to that player', () => {
  let checked = 0;
  const check = ({ table, command, viewBefore }) => {
    if (command.type !== 'startTurn' && command.type !== 'finishTurn') return;
    const { playerId } = viewBefore.turns.find(({ id }) => id === command.turnId);
    const rowOf = (game) => reportOf(game).times.players.find((row) => row.playerId === playerId);
    expect(rowOf(table.fork().undo().wait(90).redo())).toEqual(rowOf(table));
    if (command.type === 'finishTurn') {
      const again = table.fork().wait(90).undo();
      again.do({
        type: 'finishTurn',
        turnId: again.view.turns.find((turn) => turn.playerId === playerId).id,
      });
      expect(rowOf(again)).toEqual(rowOf(table));
    }
    checked++;
  };
  fc.assert(
    fc.property(scripts(100), (script) => void playScript(script, check, PAPER_MOVES)),
    runs(20),
  );
  expect(checked).toBeGreaterThan(100);
});
