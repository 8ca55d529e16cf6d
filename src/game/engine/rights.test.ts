import { expect, test } from 'vitest';
import { fiveAgainstEight } from '../testing/battle.ts';

const EDITS = (game) => {
  const [playerId, toId, sideId] = [game.player('Ana').id, game.player('Bo').id, game.side('Blue').id];
  return [
    { type: 'addPlayer', sideId, name: 'Zed', lances: 1 },
    { type: 'renamePlayer', playerId, name: 'Anna' },
    { type: 'setLances', playerId, lances: 1 },
    { type: 'giveLances', fromId: playerId, toId, lances: 1 },
    { type: 'removePlayer', playerId, withLances: true },
    { type: 'movePlayer', playerId, position: 1 },
    { type: 'changeSide', playerId, sideId },
    { type: 'addSide', name: 'Green', color: '#00aa00' },
    { type: 'editSide', sideId, name: 'Navy' },
    { type: 'setSettings', frontLoaded: true },
    { type: 'setReminders', minutes: [1] },
    { type: 'endPhase', round: 1, phase: 'movement' },
    { type: 'endGame' },
    { type: 'undo', seq: game.view.seq },
    { type: 'rollBack', seq: game.view.seq, through: game.view.seq },
  ];
};

test.each([
  ['a player at a trusting table', false, 'Bo', 'accepted'],
  ['a watcher', false, 'watcher', 'forbidden'],
  ['a player when only the host edits', true, 'Bo', 'forbidden'],
  ['the host when only the host edits', true, 'host', 'accepted'],
])('the edits of %s', (_who, hostOnly, as, answer) => {
  const game = fiveAgainstEight({ hostOnly });
  for (const edit of EDITS(game)) expect(game.fork().refusal(edit, as), edit.type).toBe(answer);
});

test('when only the host edits, players act for their own side alone', () => {
  const game = fiveAgainstEight({ hostOnly: true });
  const done = { type: 'finishTurn', turnId: game.turn('Ana').id };
  expect([game.refusal(done, 'Cy'), game.refusal(done, 'Bo')]).toEqual(['forbidden', 'accepted']);

  const loss = { type: 'setLances', playerId: game.player('Ana').id, lances: 1 };
  expect([game.toEnd().refusal(loss, 'Cy'), game.refusal(loss, 'Ana')]).toEqual(['forbidden', 'accepted']);

  const roll = { type: 'setInitiative', round: 2, rolls: { [game.side('Red').id]: 7 } };
  expect([game.nextRound().refusal(roll, 'Cy'), game.refusal(roll, 'Ana')]).toEqual([
    'forbidden',
    'accepted',
  ]);
});

test('when only the host edits, players undo and redo their own actions alone', () => {
  const game = fiveAgainstEight({ hostOnly: true }).finish('Ana');
  for (const type of ['undo', 'redo']) {
    const command = { type, seq: game.seqOf('Ana finished') };
    expect([game.refusal(command, 'Bo'), game.refusal(command, 'Ana')]).toEqual(['forbidden', 'accepted']);
  }
});

test('only the host sets access, and Undo leaves it alone', () => {
  const game = fiveAgainstEight();
  expect(game.refusal({ type: 'setAccess', hostOnly: true }, 'Ana')).toBe('forbidden');
  expect(game.do({ type: 'setAccess', hostOnly: true }).undo().view.access.hostOnly).toBe(true);
});
