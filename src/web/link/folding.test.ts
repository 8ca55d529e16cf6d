import { expect, test } from 'vitest';
import { battle } from '../../game/testing/battle.ts';
import { lance } from '../../game/testing/cards.ts';
import { folded, isFolded } from './folding.ts';

test("folded, the host's view is a watcher's", () => {
  const game = battle({ red: [1], blue: [1, 1] }, { secrets: { blue: 'Ashen Choir' } })
    .bring('Ana', lance('Hammer', 'Kiln'), { ...lance('Tongs', 'Thimble'), reserve: true })
    .bring('Bo', { ...lance('Ambush', 'Nightjar'), reserve: true });
  const sideId = game.side('Red').id;
  game.do({ type: 'setSupportPoints', points: { [sideId]: 5 } });
  game.do({ type: 'chooseSupport', sideId, hand: [{ cardId: 'sniper' }] });
  expect(JSON.stringify(game.view)).toMatch(/Ashen Choir.*Nightjar|Nightjar.*Ashen Choir/);
  expect(folded(game.view)).toEqual(game.viewAs('watcher'));
  game.toCombat();
  expect(folded(game.view)).toEqual(game.viewAs('watcher'));
});

test('folded, the offer to end does not tell that a reserve keeps a side in the battle', () => {
  const game = battle({ red: [1], blue: [1] }).bring('Bo', { ...lance('Ambush', 'Nightjar'), reserve: true });
  expect(game.initiative(4).toEnd().view.victory).toBeUndefined();
  expect(folded(game.view)).toEqual(game.viewAs('watcher'));
});

test('a view with nothing to hide is left as it is', () => {
  const { view } = battle({ red: [1], blue: [1] });
  expect(folded(view)).toBe(view);
});

test('it is folded for a host who has no seat and has not asked to see all', () => {
  const game = battle({ red: [1], blue: [1] });
  const isFoldedFor = (you) => isFolded({ you: { host: true, playerIds: [], ...you } }, game.view);
  expect(isFoldedFor({})).toBe(true);
  expect(isFoldedFor({ playerIds: ['a player who has left'] })).toBe(true);
  expect(isFoldedFor({ showAll: true })).toBe(false);
  expect(isFoldedFor({ playerIds: [game.player('Ana').id] })).toBe(false);
  expect(isFoldedFor({ host: false })).toBe(false);
});
