import { expect, test } from 'vitest';
import { battle, fiveAgainstEight } from '../testing/battle.ts';

const moving = (counts) => battle(counts).initiative(4, 9);
const counts = (game, name) => `${game.player(name).unmoved} of ${game.player(name).lances}`;
const add = (game, side, lances) => ({ type: 'addPlayer', sideId: game.side(side).id, name: 'Zed', lances });

test('a new player joins at the next recount, and the turn that is up stays up', () => {
  const game = moving({ red: [2], blue: [2] }).start('Ana');
  const turn = game.turn('Ana');
  expect(game.do(add(game, 'Blue', 1)).view.turns).toEqual([turn]);
  expect(game.playPhase()).toBe('Ana | Bo | Ana | Zed + Bo');
});

test('lances added in the last step still move', () => {
  const game = moving({ red: [1], blue: [1] }).finish('Ana');
  expect(game.edit('setLances', 'Ana', { lances: 3 }).playPhase()).toBe('Bo | Ana×2');
});

test('a step hands out only what is left from its recount, and an empty one is skipped', () => {
  const game = moving({ red: [1], blue: [2] });
  expect(game.fork().edit('setLances', 'Bo', { lances: 1 }).playPhase()).toBe('Ana | Bo');
  expect(game.edit('setLances', 'Bo', { lances: 0 }).playPhase()).toBe('Ana');
});

test('lowering a count takes unmoved lances first, unless told otherwise', () => {
  const game = fiveAgainstEight().finish('Ana');
  expect(counts(game.fork().edit('setLances', 'Ana', { lances: 2 }), 'Ana')).toBe('1 of 2');
  expect(counts(game.edit('setLances', 'Ana', { lances: 2, first: 'moved' }), 'Ana')).toBe('2 of 2');
});

test('a turn shrinks with its lances, and closes with nothing to move', () => {
  const game = moving({ red: [2], blue: [1] });
  expect(game.edit('setLances', 'Ana', { lances: 1 }).up).toBe('Ana');
  expect(game.edit('setLances', 'Ana', { lances: 0 }).up).toBe('Bo');
});

test('a new place in the order counts from the next step on', () => {
  const game = moving({ red: [1, 1], blue: [1, 1] });
  game.edit('movePlayer', 'Bo', { position: 0 }).edit('movePlayer', 'Di', { position: 0 });
  expect(game.playPhase()).toBe('Ana | Di | Bo | Cy');
  expect(game.refusal({ type: 'movePlayer', playerId: game.player('Bo').id, position: 2 })).toBe(
    'noSuchPosition',
  );
});

test('given lances keep their moved marks, and unmoved ones go first', () => {
  const game = fiveAgainstEight().finish('Ana');
  expect(counts(game.fork().give('Ana', 'Bo', 2), 'Bo')).toBe('4 of 4');
  expect(counts(game.fork().give('Ana', 'Bo', 3), 'Bo')).toBe('4 of 5');
  expect(counts(game.give('Ana', 'Bo', 1, { first: 'moved' }), 'Bo')).toBe('2 of 3');
});

test('a giver keeps their turn while they can, and the rest of it goes to the receiver', () => {
  const game = moving({ red: [4, 0], blue: [2] });
  expect(game.give('Ana', 'Bo', 2).up).toBe('Ana×2');
  expect(game.give('Ana', 'Bo', 1).up).toBe('Ana + Bo');
  expect(game.give('Ana', 'Bo', 1).up).toBe('Bo×2');
});

test('lances go only to a teammate, and no more than there are', () => {
  const game = moving({ red: [3, 98], blue: [1] });
  const give = (to, lances) =>
    game.refusal({ type: 'giveLances', fromId: game.player('Ana').id, toId: game.player(to).id, lances });
  expect([give('Cy', 1), give('Ana', 1)]).toEqual(['notTeammate', 'notTeammate']);
  expect([give('Bo', 4), give('Bo', 2)]).toEqual(['tooFew', 'limit']);
});

test('removing a player with lances needs an heir, who takes over their turn too', () => {
  const game = fiveAgainstEight();
  expect(game.refusal({ type: 'removePlayer', playerId: game.player('Ana').id })).toBe('heirNeeded');
  game.edit('removePlayer', 'Ana', { heirId: game.player('Bo').id });
  expect([game.up, counts(game, 'Bo')]).toEqual(['Bo', '5 of 5']);
});

test('when the player who is next leaves, their successor is next', () => {
  const game = moving({ red: [2, 1, 1], blue: [4] }).edit('removePlayer', 'Bo', { withLances: true });
  expect(game.finish('Ana', 'Di').up).toBe('Cy');
});

test('a side with nobody left sits out, and its times stay in the report', () => {
  const game = moving({ red: [2], blue: [2] })
    .wait(30)
    .finish('Ana');
  game.edit('removePlayer', 'Ana', { withLances: true }).toEnd().nextRound();
  expect(game.view.initiative.waitingFor).toEqual([game.side('Blue').id]);
  const { players } = game.do({ type: 'endGame' }).view.report;
  expect(players.at(-1)).toMatchObject({ name: 'Ana', left: true, waitedMs: 30_000 });
});

test('a player changes side at once with their lances, or between steps if they are up', () => {
  const game = fiveAgainstEight();
  const names = (side) => game.side(side).players.map(({ name }) => name);
  game.edit('changeSide', 'Ed', { sideId: game.side('Red').id });
  game.edit('changeSide', 'Ana', { sideId: game.side('Blue').id });
  expect(names('Red')).toEqual(['Ana', 'Bo', 'Ed']);
  game.finish('Ana');
  expect([names('Blue'), counts(game, 'Ana')]).toEqual([['Cy', 'Di', 'Ana'], '2 of 3']);
});

test('a side is renamed and recoloured in mid-phase', () => {
  const game = fiveAgainstEight();
  game.do({ type: 'editSide', sideId: game.side('Red').id, name: 'Rust', color: '#aa3300' });
  expect(game.lastLine).toBe('Red is now called Rust and has a new colour');
  expect([game.view.sides[0].color, game.up]).toEqual(['#aa3300', 'Ana']);
});

test('a new side acts last until the next Initiative', () => {
  const game = moving({ red: [2], blue: [2] }).do({ type: 'addSide', name: 'Green', color: '#00aa00' });
  expect(game.do(add(game, 'Green', 1)).playPhase()).toBe('Ana | Bo | Ana | Bo | Zed');
  expect(game.playPhase()).toBe('Ana×2 | Bo×2 | Zed');
  expect(game.nextRound().initiative(8, 9, 2).playPhase()).toBe('Ana | Bo | Zed | Ana | Bo');
});

test('a game holds 8 sides and 64 players', () => {
  const game = battle(Object.fromEntries([...'abcdefgh'].map((side) => [side, Array(8).fill(1)])));
  expect(game.refusal({ type: 'addSide', name: 'I', color: '#000000' })).toBe('limit');
  expect(game.refusal(add(game, 'A', 1))).toBe('limit');
});

test('choosing the present side calls off a change that is waiting', () => {
  const game = fiveAgainstEight();
  const stay = { type: 'changeSide', playerId: game.player('Ana').id, sideId: game.side('Red').id };
  expect(game.refusal(stay)).toBe('sameSide');
  game.edit('changeSide', 'Ana', { sideId: game.side('Blue').id }).do(stay);
  expect(game.lastLine).toBe('Ana stays with Red');
  expect(game.fork().finish('Ana').side('Red').players).toHaveLength(2);

  game.do({ type: 'editSide', sideId: game.side('Blue').id, secret: { name: 'Herons', color: '#abcdef' } });
  expect(game.refusal({ type: 'undo', seq: game.seqOf('stays with') }, 'Ana')).toBe('dependedOn');
});
