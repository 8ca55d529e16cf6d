import { expect, test } from 'vitest';
import { currentMove, statusOf } from '../index.ts';
import { club, unit } from '../testing/units.ts';

test('a Speed Demon keeps its longer sprint, with or without a rider', () => {
  const demon = unit({ move: '10"' }, {}, { pilotAbilities: ['Speed Demon'] });
  const rider = unit({ type: 'BA', specials: ['XMEC'] });
  expect(statusOf(demon, club).sprint).toBe(19);
  expect(currentMove(demon, club).sprint).toBe(19);
  expect(currentMove({ ...demon, riders: [rider] }, club).sprint).toBe(16);
});
