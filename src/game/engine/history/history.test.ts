import { expect, test } from 'vitest';
import { planUndo } from '../../log.ts';
import { battle, fiveAgainstEight } from '../../testing/battle.ts';

const undoOf = (game, words) => ({ type: 'undo', seq: game.seqOf(words) });
const threeUp = () => battle({ red: [1, 1, 1], blue: [1] }).initiative(4, 9);

test('the log says what happened, when, in which round and who did it', () => {
  const game = fiveAgainstEight().wait(9);
  game.do({ type: 'finishTurn', turnId: game.turn('Ana').id }, 'Ed');
  expect(game.log().at(-1)).toMatchObject({ text: 'Ana finished moving', by: 'Ed', round: 1, at: game.now });
});

test('Undo names what it takes back, and the line stays in the log', () => {
  const game = fiveAgainstEight().finish('Ana');
  expect(game.view.undo.text).toBe('Ana finished moving');
  expect(game.undo().log().slice(-2)).toMatchObject([
    { text: 'Ana finished moving', undone: true },
    { text: 'Taken back: Ana finished moving', undone: false },
  ]);
});

test('Undo goes back across rounds to the setup, and Redo all the way forward', () => {
  const game = fiveAgainstEight();
  const setup = battle({ red: [3, 2], blue: [4, 3, 1] }).game.battle;
  game.toEnd().nextRound().initiative(9, 4).toEnd().nextRound();
  const latest = game.game.battle;
  while (game.view.undo) game.undo();
  expect(game.game.battle).toEqual(setup);
  while (game.view.redo) game.redo();
  expect(game.game.battle).toEqual(latest);
});

test('folding the log again leaves its actions as they were written', () => {
  const game = fiveAgainstEight().do({ type: 'addSide', name: 'Green', color: '#00aa00' });
  const { order } = game.view;
  expect(game.finish('Ana').undo().redo().view.order).toEqual(order);
});

test('Redo lasts until something else happens, and a pause is not that', () => {
  const game = fiveAgainstEight().finish('Ana').undo().do({ type: 'pause' });
  const { seq } = game.view.redo;
  expect(game.fork().redo().up).toBe('Cy');
  expect(game.start('Ana').refusal({ type: 'redo', seq })).toBe('notRedoable');
});

test('two people tapping Undo together take back one action', () => {
  const game = fiveAgainstEight().finish('Ana', 'Cy');
  const undo = undoOf(game, 'Cy finished');
  expect([game.refusal(undo, 'Ana'), game.refusal(undo, 'Bo'), game.up]).toEqual([
    'accepted',
    'notUndoable',
    'Cy',
  ]);
});

test('a reopened turn has a new id, so a late Done cannot close it', () => {
  const game = fiveAgainstEight();
  const turnId = game.turn('Ana').id;
  expect(game.finish('Ana').undo().refusal({ type: 'finishTurn', turnId })).toBe('staleTurn');
});

test('the setup, a pause and an undo are never taken back', () => {
  const game = fiveAgainstEight().finish('Ana').undo().do({ type: 'pause' });
  for (const seq of [1, game.view.seq - 1, game.view.seq, 99])
    expect(game.refusal({ type: 'undo', seq })).toBe('notUndoable');
});

test('an earlier action is undone alone when nothing depends on it', () => {
  const game = threeUp().finish('Ana', 'Bo');
  expect(planUndo(game.game, game.seqOf('Ana finished'), []).alone).toBe(true);
  expect(game.do(undoOf(game, 'Ana finished')).up).toBe('Ana + Cy');
  expect(game.redo().up).toBe('Cy');
});

test('an action depends on earlier ones about the same turn or player', () => {
  const game = threeUp().start('Ana').finish('Ana', 'Bo').edit('setLances', 'Bo', { lances: 2 });
  expect(game.refusal(undoOf(game, 'Ana started'))).toBe('dependedOn');
  expect(game.refusal(undoOf(game, 'Bo finished'))).toBe('dependedOn');
});

test('an action that opens a step depends on every earlier turn and roster action', () => {
  const game = threeUp().edit('setLances', 'Di', { lances: 2 }).finish('Ana', 'Bo', 'Cy');
  expect(game.refusal(undoOf(game, 'Ana finished'))).toBe('dependedOn');
  expect(game.refusal(undoOf(game, 'Di now has'))).toBe('dependedOn');
});

test('only an action of the current phase is undone alone', () => {
  const game = threeUp()
    .do({ type: 'setReminders', minutes: [4] })
    .finish('Ana', 'Bo', 'Cy');
  expect(game.fork().refusal(undoOf(game, 'reminders'))).toBe('accepted');
  expect(game.finish('Di').refusal(undoOf(game, 'reminders'))).toBe('dependedOn');
});

test('a roll-back lists what would go, takes it all, and is redone as one', () => {
  const game = fiveAgainstEight().finish('Ana', 'Cy', 'Bo');
  const seq = game.seqOf('Cy finished');
  const { alone, through, entries } = planUndo(game.game, seq, []);
  expect([alone, ...entries.map(({ text }) => text)]).toEqual([
    false,
    'Bo finished moving',
    'Cy finished moving',
  ]);
  expect(game.do({ type: 'rollBack', seq, through }).up).toBe('Cy');
  expect(game.redo().up).toBe('Di');
});

test('a roll-back never takes an action that its sender had not seen', () => {
  const game = fiveAgainstEight().finish('Ana');
  const { seq } = game.view;
  expect(game.finish('Cy').refusal({ type: 'rollBack', seq, through: seq })).toBe('stale');
});

test('a long game keeps few snapshots, and can still be undone to its start', () => {
  const game = fiveAgainstEight();
  const battles = [];
  for (let count = 0; count < 300; count++) {
    battles.push(game.game.battle);
    game.do({ type: 'setReminders', minutes: [1 + count / 10] });
  }
  expect(game.game.snapshots.length).toBeLessThanOrEqual(11);
  expect(game.fork().undo().game.battle).toBe(battles.at(-1));
  for (const battle of battles.reverse()) expect(game.undo().game.battle).toEqual(battle);
});
