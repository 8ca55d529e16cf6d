import { expect, test, vi } from 'vitest';
import { battle } from '../../game/testing/battle.ts';
import { isCurrent } from './takenBack.ts';

await vi.hoisted(async () => (await import('../platform/testing/tab.ts')).openTab());

test('a tap of one round cannot be taken up again in the next, or once the game is over', () => {
  const game = battle({ red: [1], blue: [1] }).toCombat();
  const attack = { type: 'attack', round: 1 };
  expect(isCurrent(game.view, attack)).toBe(true);
  expect(isCurrent(game.fork().toEnd().nextRound().view, attack)).toBe(false);

  game.do({ type: 'endGame' });
  expect(isCurrent(game.view, attack)).toBe(false);
  expect(isCurrent(game.view, { type: 'changeVictoryPoints', sideId: game.side('Red').id, by: 1 })).toBe(
    true,
  );
});
