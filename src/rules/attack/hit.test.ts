import { expect, test } from 'vitest';
import { hitDamage, resolveAttack, targetNumber } from '../index.ts';
import { club, seventh, unit } from '../testing/units.ts';

const gunner = (...specials) => unit({ damage: '4/4/4', specials });
const dealt = (attacker, specials, attack = {}) =>
  hitDamage(attacker, { specials }, attack, club).damage.total;

test.each([
  ['RFA', 3, 8],
  ['SHLD', 3, 4],
  ['AMS', 3, 4],
  ['BRA', 2, 4],
])('%s leaves %i of a shot of 4, and %i of an area attack', (special, shot, area) => {
  const attacks = [{}, { areaEffect: true }];
  expect(attacks.map((attack) => dealt(gunner('LRM1/1/1'), [special], attack))).toEqual([shot, area]);
});

test('AMS works against indirect fire, and a shield against a punch', () => {
  expect(dealt(gunner('IF2'), ['AMS'], { kind: 'indirect' })).toBe(1);
  expect(dealt(unit(), ['SHLD'], { kind: 'standard' })).toBe(1);
});

test('one hit gives 2 heat at most, but all its HT as damage, which a shield does not stop', () => {
  const flamer = gunner('HT3/3/-');
  expect(hitDamage(flamer, {}, {}, club).heat.total).toBe(2);
  expect(hitDamage(flamer, { specials: ['RFA'] }, {}, club).heat.total).toBe(1);
  expect(hitDamage(flamer, { type: 'CV', specials: ['SHLD'] }, {}, club).damage.total).toBe(6);
});

test('0* asks for 1D6 after a hit only, and deals 1 on 4 or more', () => {
  const shoot = (dice) => resolveAttack(unit({ damage: '0*/0/0' }), unit(), {}, club, dice);
  expect(shoot([8]).roll).toMatchObject({ purpose: 'minimalDamage', dice: 1, needs: 4 });
  expect([[8, 3], [8, 4], [2]].map((dice) => shoot(dice).outcome.damage.total)).toEqual([0, 1, 0]);
  expect(shoot([8, 7]).code).toBe('badRoll');
});

test('overheat heats the attacker on a miss too', () => {
  expect(resolveAttack(unit({ overheat: 2 }), unit(), { overheat: 2 }, club, [2]).outcome).toMatchObject({
    result: 'miss',
    overheat: 2,
  });
});

test('indirect fire may start a fire when it misses, and an area attack always', () => {
  const accident = (attack, roll) =>
    resolveAttack(gunner('IF1'), unit(), attack, club, [roll]).outcome.accident;
  expect([2, 11].map((roll) => accident({ kind: 'indirect' }, roll))).toEqual([true, false]);
  expect(accident({}, 2)).toBe(false);
  expect(accident({ areaEffect: true }, 11)).toBe(true);
});

test('flak needs a miss by 1 or 2, and a target in the air', () => {
  const result = (airborne, roll) =>
    resolveAttack(gunner('FLK1/1/1'), { type: 'CV', tmm: 3, airborne }, {}, club, [roll]).outcome.result;
  expect([result(true, 6), result(true, 5), result(false, 6)]).toEqual(['flak', 'miss', 'miss']);
});

test("FLK still bursts where a stronger munition's near miss does not count", () => {
  const nearMiss = (munition, targetNumber, roll) => {
    const attack = { munition, overrides: { targetNumber } };
    const gun = gunner('FLK1/1/1', 'AC2/2/2', 'LRM2/2/2');
    return resolveAttack(gun, { type: 'CV', motive: 'v' }, attack, club, [roll]).outcome?.nearMiss;
  };
  expect([nearMiss('listenKill', 8, 7), nearMiss('listenKill', 8, 6)]).toEqual(['Listen-kill', 'FLK']);
  expect([nearMiss('flak', 12, 11), nearMiss('flak', 13, 12)]).toEqual(['Flak', 'FLK']);
});

test('a number of 2 or less always hits, and one over 12 is not rolled', () => {
  const shoot = (total) => resolveAttack(unit(), { cf: 9 }, { overrides: { targetNumber: total } }, club, []);
  expect([2, 13].map((total) => shoot(total).outcome.result)).toEqual(['hit', 'miss']);
});

test('the table may set the damage to the target and to a charger', () => {
  const charge = (overrides) =>
    resolveAttack(unit(), unit(), { kind: 'charge', inchesMoved: 8, overrides }, club, [11]);
  expect(charge({ damage: 1, selfDamage: 2 }).outcome).toMatchObject({
    damage: { total: 1 },
    attacker: { marks: { armor: 2 } },
  });
  expect(charge({ selfDamage: -1 }).code).toBe('badDamage');
});

test('charge damage rounds a half up', () => {
  const damage = (inchesMoved) => hitDamage(unit(), {}, { kind: 'charge', inchesMoved }, club).damage.total;
  expect([5, 6].map(damage)).toEqual([1, 2]);
});

test("hull down, a 'Mech's 1 becomes 0* and no less", () => {
  const fire = (damageValue) => hitDamage({}, {}, { damageValue, attackerHullDown: true }, seventh).minimal;
  expect([2, 1, '0*'].map(fire)).toEqual([false, true, true]);
});

test('hull down, a ProtoMech deals half its damage under the full rule', () => {
  const fire = (rules) =>
    hitDamage(unit({ type: 'PM', damage: '5/5/0' }), {}, { attackerHullDown: true }, rules).damage.total;
  expect([fire(club), fire(seventh)]).toEqual([5, 2]);
});

test('a paper vehicle has no heat to shut it down, and a paper unit without Move is immobile', () => {
  expect(targetNumber({ type: 'CV', heat: 4 }, {}, {}, club).total).toBe(4);
  expect(targetNumber({}, { type: 'CV', motive: 'v', tmm: 3, hasMove: false }, {}, club).total).toBe(0);
});
