import { expect, test } from 'vitest';
import { battle } from '../../../../game/testing/battle.ts';
import { card, lance } from '../../../../game/testing/cards.ts';
import { networkRangeOn, stillHolds } from './recalled.ts';

const said = {
  round: 2,
  attack: { woods: 'heavy', partialCover: true, fromRear: true, overheat: 2 },
} as const;

test.each([
  ['the same round', 2, 'ground', { woods: 'heavy' }],
  ['the next round, if the target stood still', 3, 'still', { woods: 'heavy' }],
  ['the next round, if it moved', 3, 'ground', {}],
  ['the round after that', 4, 'still', {}],
] as const)('what still holds for %s', (_, round, targetMoved, holds) => {
  expect(stillHolds(said, { round, targetMoved })).toEqual(holds);
});

test("a network's range comes from the shots of linked friends, on whichever phone, and lasts the round", () => {
  const game = battle({ red: [1, 1], blue: [1] });
  game.bring('Ana', lance('Signal', card('Beacon', { specials: ['C3M'] }), 'Loner'));
  game.bring('Bo', lance('Echo', card('Relay', { specials: ['C3S'] }), card('Post', { specials: ['C3S'] })));
  game.bring('Cy', lance('Wall', 'Warden', 'Gate'));
  game.toCombat();
  const rangeOf = (attacker, target) =>
    networkRangeOn(game.view, { unitId: game.unit(attacker).id }, { unitId: game.unit(target).id });
  game.attack('Loner', 'Warden', { toHit: 2 }, { range: 'short' });
  game.attack('Post', 'Gate', { toHit: 2 }, { range: 'short', jammedBy: 'ECM' });
  expect([rangeOf('Relay', 'Warden'), rangeOf('Relay', 'Gate')]).toEqual([undefined, undefined]);
  game.attack('Beacon', 'Warden', { toHit: 2 }, { range: 'medium' });
  expect([rangeOf('Relay', 'Warden'), rangeOf('Loner', 'Warden')]).toEqual(['medium', undefined]);
  game.attack('Post', 'Warden', { toHit: 2 }, { range: 'long', networkRange: 'short' });
  expect(rangeOf('Relay', 'Warden')).toBe('short');
  game.toEnd().toCombat();
  expect(rangeOf('Relay', 'Warden')).toBeUndefined();
});
