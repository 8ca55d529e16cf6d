import { expect, test } from 'vitest';
import { fiveAgainstEight } from './testing/battle.ts';
import { lance } from './testing/cards.ts';

const hidden = () => fiveAgainstEight({ secrets: { blue: 'Night Herons' } });
const reveal = (game) => ({ type: 'revealSide', sideId: game.side('Blue').id });
const allSeenBy = (game, as) => JSON.stringify([game.viewAs(as), game.log(as)]);
const setSecret = (game) => ({
  type: 'editSide',
  sideId: game.side('Blue').id,
  secret: { name: 'Night Herons', color: '#abcdef' },
});

test('everyone sees the cover, and only the side and the host see what is under it', () => {
  const game = hidden().finish('Ana', 'Cy').do({ type: 'endGame' });
  for (const as of ['host', 'Cy'])
    expect(game.viewAs(as).sides[1]).toMatchObject({ name: 'Blue', secret: { name: 'Night Herons' } });
  for (const as of ['Ana', 'watcher']) expect(allSeenBy(game, as)).not.toMatch(/Herons|abcdef|secret/);
});

test('only the side or the host reveals, and then everyone sees it', () => {
  const game = hidden();
  expect(game.refusal(reveal(game), 'Ana')).toBe('forbidden');
  const side = game.do(reveal(game), 'Cy').viewAs('watcher').sides[1];
  expect([side.name, side.color, side.secret]).toEqual(['Night Herons', '#abcdef', undefined]);
});

test('an outsider cannot tell from a refusal whether there is anything to reveal', () => {
  const game = fiveAgainstEight();
  expect(game.attempt(reveal(game), 'Ana')).toEqual(hidden().attempt(reveal(game), 'Ana'));
  expect(game.refusal(reveal(game), 'Cy')).toBe('noSecret');
});

test('undoing a reveal hides every line that was written meanwhile', () => {
  const game = hidden();
  const sideId = game.side('Blue').id;
  game.do(reveal(game)).do({ type: 'addPlayer', sideId, name: 'Zed', lances: 1 }).undo();
  expect(game.refusal({ type: 'undo', seq: game.view.undo.seq }, 'Ana')).toBe('forbidden');
  expect(allSeenBy(game.undo(), 'Ana')).not.toContain('Herons');
  expect(game.viewAs('Cy').redo.text).toBe('Blue was revealed as Night Herons');
  expect(game.refusal({ type: 'redo', seq: game.view.redo.seq }, 'Ana')).toBe('forbidden');
});

test('what an undo has hidden again stays hidden when the side reveals something else', () => {
  const reserves = ['Ambush', 'Rearguard'].map((name) => ({ ...lance(name, 'Nightjar'), reserve: true }));
  const game = hidden().bring('Cy', ...reserves);
  const enter = (name) => ({ type: 'editLance', lanceId: game.lance(name).id, reserve: false });
  game.do(reveal(game)).undo().do(enter('Ambush')).undo().do(enter('Rearguard'));
  expect(allSeenBy(game, 'Ana')).not.toMatch(/Herons|Ambush/);
  expect(game.log('Ana').at(-1).text).toBe("Cy's Rearguard entered the battle");
});

test('an outsider moves nobody into the side, and leaves its secret alone', () => {
  const game = hidden();
  const sideId = game.side('Blue').id;
  for (const command of [
    { type: 'changeSide', playerId: game.player('Bo').id, sideId },
    { type: 'addPlayer', sideId, name: 'Zed', lances: 0 },
    { type: 'editSide', sideId, secret: null },
  ]) {
    expect([game.refusal(command, 'Bo'), game.fork().refusal(command, 'Cy')]).toEqual([
      'forbidden',
      'accepted',
    ]);
  }
});

test('a player who left before there was a secret cannot undo their way back in', () => {
  const game = fiveAgainstEight();
  game
    .edit('changeSide', 'Ed', { sideId: game.side('Red').id })
    .edit('removePlayer', 'Di', { withLances: true });
  game.do(setSecret(game), 'Cy');
  const seq = game.seqOf('Di left');
  expect(game.refusal({ type: 'undo', seq }, 'Ana')).toBe('dependedOn');
  expect(game.refusal({ type: 'rollBack', seq, through: game.view.seq }, 'Ana')).toBe('forbidden');
});
