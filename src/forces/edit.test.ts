import { expect, test } from 'vitest';
import {
  addLance,
  addUnit,
  duplicateUnit,
  isDamaged,
  moveUnit,
  removeLance,
  repairAll,
  withCard,
} from './edit.ts';
import { unitsOf } from './force.ts';
import { HERON, MUDLARK } from './testing/files.ts';

const HURT = {
  card: HERON,
  nickname: 'Old Patch',
  condition: { lostArmor: 3, lostStructure: 1, heat: 2, effects: ['weapon'] },
};
const FORCE = addUnit(addLance({ name: 'Herons', lances: [{ name: 'Alpha', units: [HURT] }] }), 1, MUDLARK);

test('a new lance takes the first number that is free', () => {
  const force = addLance(addLance(removeLance(addLance(FORCE), 1)));
  expect(force.lances.map(({ name }) => name)).toEqual(['Alpha', 'Lance 2', 'Lance 1', 'Lance 3']);
});

test('a unit changes lance with its damage, and is not lost on the way to a lance that is gone', () => {
  const moved = moveUnit(FORCE, { lance: 0, unit: 0 }, 1);
  expect(moved.lances.map(({ units }) => units)).toEqual([[], [FORCE.lances[1].units[0], HURT]]);
  expect(moveUnit(FORCE, { lance: 0, unit: 0 }, 5)).toEqual(FORCE);
});

test('a duplicate has only the card', () => {
  const [first, copy] = unitsOf(duplicateUnit(FORCE, { lance: 0, unit: 0 }));
  expect([first, copy.card, copy.nickname, isDamaged(copy)]).toEqual([HURT, HERON, undefined, false]);
});

test('an edited card keeps only the damage and heat that it can hold', () => {
  expect(withCard(HURT, { ...MUDLARK, armor: 2 }).condition).toEqual({
    ...HURT.condition,
    lostArmor: 2,
    heat: 0,
  });
});

test('repair clears the damage and keeps the nickname', () => {
  const [unit] = unitsOf(repairAll(FORCE));
  expect([isDamaged(HURT), isDamaged(unit), unit.nickname]).toEqual([true, false, 'Old Patch']);
});
