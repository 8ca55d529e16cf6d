import { expect, test } from 'vitest';
import { club, unit } from '../../rules/testing/units.ts';
import { cannotAttack, isDoomed } from './status.ts';

const view = { settings: { rules: club } };

test('a unit that sprinted or is shut down makes no attack', () => {
  expect(cannotAttack(view, unit({}, {}, { move: { mode: 'jump' } }))).toBe(false);
  expect(cannotAttack(view, unit({}, {}, { move: { mode: 'sprint' } }))).toBe(true);
  expect(cannotAttack(view, unit({}, { heat: 4 }))).toBe(true);
});

test("a unit is doomed once this round's damage takes all its structure", () => {
  const hit = (structure) => unit({ structure: 3 }, {}, { pending: { armor: 4, structure, effects: [] } });
  expect([unit(), hit(2), hit(3)].map((each) => isDoomed(each, club))).toEqual([false, false, true]);
});
