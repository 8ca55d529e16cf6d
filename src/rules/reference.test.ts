import { expect, test } from 'vitest';
import {
  cardTmm,
  chanceOf,
  explainSpecial,
  movePasses,
  PRESETS,
  parseMove,
  presetOf,
  presetSwitches,
  printMove,
} from './index.ts';

test('a preset is known by its disputed switches', () => {
  expect(presetOf({ ...PRESETS.seventh, variableDamage: 'damageRolls' })).toBe('seventh');
  expect(presetOf({ ...PRESETS.club, deepWater: 'plusThree' })).toBeNull();
});

test('the glossary looks inside a turret, and passes over what it does not know', () => {
  expect(explainSpecial('TUR(1/1/-,IF0*,XYZ)').map(({ code }) => code)).toEqual(['TUR', 'IF']);
});

test('the chance on 2D6', () => {
  expect([-1, 2, 7, 12, 13].map(chanceOf)).toEqual([1, 1, 21 / 36, 1 / 36, 0]);
});

test('Move is read as people write it, and thrust has no TMM', () => {
  expect(printMove(parseMove('10” / 6 J'))).toBe('10"/6"j');
  expect(cardTmm({ type: 'SV', move: '5a' })).toBeNull();
});

test('choosing a preset keeps the options that are no part of it', () => {
  const options = { variableDamage: 'damageRolls', dissipationRolls: 'off' };
  expect({ ...PRESETS.club, ...options, ...presetSwitches('seventh') }).toEqual({
    ...PRESETS.seventh,
    ...options,
  });
});

test('half a lance, which no pass would ever move, is an error', () => {
  expect(() => movePasses([1.5, 1], false)).toThrow(RangeError);
});
