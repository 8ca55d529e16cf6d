import { expect, test } from 'vitest';
import {
  applyMarks,
  attackWarnings,
  endPhase,
  resolveAttack,
  resolveDamage,
  targetNumber,
} from '../index.ts';
import { club, seventh, unit } from '../testing/units.ts';

const shoot = (attacker, target, dice, attack = {}, rules = club) =>
  resolveAttack(attacker, target, attack, rules, dice);

test('a hit on a VTOL asks for each roll, the crash included', () => {
  const vtol = unit({ type: 'CV', move: '8"v', armor: 1, structure: 4 });
  const dice = [9, 7, 10, 4];
  const asked = dice.map((_, count) => shoot(unit(), vtol, dice.slice(0, count)).roll.purpose);
  expect(asked).toEqual(['toHit', 'critical', 'motive', 'critical']);
  const marks = { armor: 1, structure: 2, effects: ['motiveImmobile', 'fireControl'] };
  expect(shoot(unit(), vtol, dice).outcome.target).toMatchObject({ crashed: true, marks });
});

test('impossible and surplus dice are refused', () => {
  expect([[13], [3, 3]].map((dice) => shoot(unit(), unit(), dice).code)).toEqual(['badRoll', 'tooManyRolls']);
});

test('a near miss deals flak to a flyer, and may light cover', () => {
  const flak = shoot(unit({ specials: ['FLK1/1/1'] }), { type: 'CV', motive: 'v' }, [3]).outcome;
  expect(flak).toMatchObject({
    result: 'flak',
    target: { byHand: ['Mark 1 damage.', expect.anything(), expect.anything()] },
  });
  expect(shoot(unit(), unit(), [5], { partialCover: true }).outcome.accident).toBe(true);
});

test('a missed Death From Above hurts the jumper', () => {
  const jumper = unit({ move: '10"j', armor: 2 }, {}, { moved: 'jump' });
  expect(shoot(jumper, unit(), [2, 7], { kind: 'dfa' }).outcome.attacker.marks).toEqual({
    armor: 2,
    structure: 1,
    effects: ['mp'],
  });
});

test.each([
  ['damageRolls', [8, 3, 2, 6], 2],
  ['damageRolls', [8, 1, 1, 1], 1],
  ['attackRolls', [6, 5, 9], 2],
  ['attackRolls', [2, 3, 4], 0],
])('%s with %j deal %i', (variableDamage, dice, damage) => {
  const { outcome } = shoot(unit({ damage: '3/3/3' }), unit(), dice, {}, { ...club, variableDamage });
  expect(outcome.damage.total).toBe(damage);
});

test('hull down, a Mech deals one less and a tank fires its turret', () => {
  const units = [unit(), unit({ type: 'CV', damage: '4/4/4', specials: ['TUR(3/3/3)'] })];
  const left = units.map(
    (each) => shoot(each, { cf: 60 }, [], { attackerHullDown: true }, seventh).outcome.cf,
  );
  expect(left).toEqual([59, 57]);
});

test.each([
  [{ woodsInches: { light: 1, heavy: 3 } }, 6],
  [{ woods: 'ultraHeavy' }, 7],
  [{ woodsInches: { heavy: 4 } }, undefined],
  [{ woodsInches: { ultraHeavy: 2 } }, undefined],
  [{ woodsInches: { light: 2 }, woodsNearAttacker: true }, 4],
  [{ spotting: true, areaEffect: true, conditions: ['blizzard'] }, 8],
  [{ range: 'long', overrides: { targetNumber: 5 } }, 5],
])('a paper shot with %j needs %s', (attack, total) => {
  expect(targetNumber({}, {}, attack, seventh).total).toBe(total);
});

test('a second attack and a second charge are pointed out', () => {
  expect(attackWarnings('charge', { attackerHasAttacked: true, targetIsCharged: true })).toHaveLength(2);
});

test('a wreck fires until the End Phase', () => {
  const wreck = unit();
  wreck.marked = applyMarks(wreck.condition, resolveDamage(wreck, 9, club, []).outcome.marks);
  expect(shoot(wreck, unit(), [8]).outcome.damage.total).toBe(2);
  expect(endPhase(wreck, { fired: true }, club).changes).toEqual(['Destroyed']);
});

test('ARM works once, and a stun lasts one round', () => {
  const tank = unit({ type: 'CV', armor: 0, specials: ['ARM'] });
  tank.marked = applyMarks(tank.condition, resolveDamage(tank, 1, club, [2]).outcome.marks);
  tank.marked = applyMarks(tank.marked, resolveDamage(tank, 1, club, [3, 2]).outcome.marks);
  const { condition, status } = endPhase(tank, { fired: false }, club);
  expect(status.stunned).toBe(true);
  expect(endPhase({ card: tank.card, condition }, { fired: false }, club).changes).toEqual(['Crew recovers']);
});

test.each([
  ['damage', 9, []],
  ['a critical hit', 2, [12]],
])('a kill by %s is told once', (_, points, dice) => {
  const { notes } = resolveDamage(unit({ armor: 1, structure: 4 }), points, club, dice);
  expect(notes.filter(({ text }) => text.includes('Destroyed'))).toHaveLength(1);
});
