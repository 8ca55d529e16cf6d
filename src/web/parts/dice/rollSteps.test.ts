import { expect, test } from 'vitest';
import { rollsOf } from '../../../game/testing/battle.ts';
import { card } from '../../../game/testing/cards.ts';
import { undamaged } from '../../../rules/card/condition.ts';
import { resolveDamage } from '../../../rules/damage/resolve.ts';
import { DEFAULT_RULES } from '../../../rules/switches.ts';
import { modifiersAhead, progressOf } from './rollSteps.ts';

const barrow = { card: card('Barrow', { type: 'CV', move: '10"t' }), condition: undamaged() };

function told(damage: number, totals) {
  const { steps } = progressOf((dice) => resolveDamage(barrow, damage, DEFAULT_RULES, dice), rollsOf(totals));
  return steps.map(({ roll, notes }) => [roll?.label, roll?.total, notes.join(' ')]);
}

test('each roll is told with what it did, in the order of the rules', () => {
  expect(told(5, { motive: 9, critical: 6 })).toEqual([
    [undefined, undefined, '1 critical roll.'],
    ['Critical hit', 6, expect.stringContaining('No critical hit')],
    ['Motive damage', 9, expect.stringContaining('Minor motive damage')],
  ]);
});

test('a roll that is no longer due is left out', () => {
  expect(told(1, { critical: 6, motive: 2 })).toEqual([['Motive damage', 2, expect.any(String)]]);
});

test("a motive roll's modifier is shown before the roll, and with its result", () => {
  const skiff = { card: card('Skiff', { type: 'CV', move: '10"h' }), condition: undamaged() };
  const resolve = (dice) => resolveDamage(skiff, 1, DEFAULT_RULES, dice);
  expect(modifiersAhead(resolve, progressOf(resolve, []))).toBe('Hover +1');
  expect(progressOf(resolve, rollsOf({ motive: 8 })).steps).toMatchObject([
    { roll: { total: 8 }, modified: { modifiers: 'Hover +1', total: 9 } },
  ]);
});
