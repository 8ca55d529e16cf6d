import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';
import { lance } from '../testing/cards.ts';

function skirmish() {
  const game = battle({ red: [1], blue: [1] })
    .bring('Ana', lance('Hammer', 'Lantern'))
    .bring('Bo', lance('Wall', 'Warden'))
    .toCombat();
  return { game, noShot: { type: 'noShot', round: 1, unitId: game.unit('Lantern').id } };
}

test('No shot is logged, counts once, can be undone, and ends with the round', () => {
  const { game, noShot } = skirmish();
  expect(game.do(noShot).lastLine).toBe('Lantern (A1) had no shot');
  expect(game.refusal(noShot)).toBe('noChange');
  expect(game.undo().view.noShots).toEqual({});
  expect(game.redo().view.noShots).toEqual({ [noShot.unitId]: true });
  expect(game.toEnd().nextRound().view.noShots).toEqual({});
  expect(game.refusal(noShot)).toBe('wrongMoment');
});

test('the unit may attack after all, and that is its first attack', () => {
  const { game, noShot } = skirmish();
  game.do(noShot).attack('Lantern', 'Warden', { toHit: 2 });
  expect(game.lastLine).toBe('Lantern (A1) missed Warden (B1) (needed 6, rolled 2)');
});

test('an earlier hit on the unit can still be undone alone', () => {
  const { game, noShot } = skirmish();
  game.attack('Warden', 'Lantern', { toHit: 9 }).do(noShot);
  game.do({ type: 'undo', seq: game.seqOf('hit Lantern') });
  expect([game.unit('Lantern').pending, game.view.noShots]).toEqual([undefined, { [noShot.unitId]: true }]);
});
