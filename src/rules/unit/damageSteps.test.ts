import { expect, test } from 'vitest';
import { club, unit } from '../testing/units.ts';
import { damageSteps } from './damageSteps.ts';

test('each Weapon Hit is a step down, and a hit that leaves the damage alone is none', () => {
  expect(damageSteps(unit({ damage: '4/3/2' }).card, ['weapon', 'fireControl'], club)).toEqual([
    { effect: 'weapon', damage: [3, 2, 1, 0] },
  ]);
});
