import { expect, test } from 'vitest';
import { resolveAttack } from '../../../rules/attack/resolve.ts';
import { DEFAULT_RULES } from '../../../rules/switches.ts';
import { hitCounts } from './hitCounts.ts';
import { progressOf, withoutLastEntry } from './rollSteps.ts';

const rules = { ...DEFAULT_RULES, variableDamage: 'attackRolls' } as const;
const shot =
  (target, attack = {}, attacker = {}) =>
  (dice) =>
    resolveAttack(
      attacker,
      { tmm: 2, ...target },
      { range: 'medium', damageValue: 3, ...attack },
      rules,
      dice,
    );
const countsOf = (resolve) =>
  hitCounts<{ result; target }>(resolve, ({ result, target }) => [result, target]);
const values = (keys) => keys.map(({ value }) => value);

test('each count deals that much damage, and is told and taken back as one entry', () => {
  const resolve = shot({});
  const { plain } = countsOf(resolve);
  const dealt = plain.map(({ rolls }) => progressOf(resolve, rolls).progress);
  expect(dealt).toMatchObject([0, 1, 2, 3].map((total) => ({ outcome: { damage: { total } } })));
  expect(progressOf(resolve, plain[2].rolls).steps).toMatchObject([
    { roll: null, notes: ['2 of 3 rolls hit.', 'Hit.', '2 damage.'] },
  ]);
  expect(withoutLastEntry(plain[2].rolls)).toEqual([]);
});

test('a natural 12 is asked about only when it would earn a critical roll', () => {
  expect(values(countsOf(shot({})).withTwelve)).toEqual([1, 2, 3]);
  expect(countsOf(shot({ type: 'CI' })).withTwelve).toEqual([]);
  expect(countsOf(shot({}, { overrides: { targetNumber: 12 } })).withTwelve).toEqual([]);
});

test('the best miss is asked about only when a near one would count', () => {
  expect(countsOf(shot({})).nearMisses).toEqual([]);
  const flak = countsOf(shot({ type: 'CV', motive: 'v', airborne: true }, {}, { specials: ['FLK1/1/1'] }));
  expect(values(flak.nearMisses)).toEqual([flak.needs - 2, flak.needs - 1]);
});

test('a single roll is not counted, and a sure hit has one count', () => {
  expect(countsOf(shot({}, { damageValue: 1 }))).toBeUndefined();
  expect(values(countsOf(shot({}, { overrides: { targetNumber: 2 } })).plain)).toEqual([3]);
});
