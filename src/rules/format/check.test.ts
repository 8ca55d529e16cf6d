import { expect, test } from 'vitest';
import { chassisOf } from './chassis.ts';
import { checkFormat } from './check.ts';
import { AS350, areEven } from './format.ts';

const BASE = { type: 'BM', size: 2, move: '8"', damage: '2/2/1', overheat: 0, armor: 4, structure: 3 };
const card = (name, values = {}) => ({ ...BASE, specials: [], skill: 4, basePoints: 20, name, ...values });
const NAMES =
  'Ash Birch Cedar Date Elm Fir Gum Hazel Ivy Juniper Kapok Larch Maple Nut Oak Pine Quince'.split(' ');
const several = (count, values = {}, from = 0) =>
  NAMES.slice(from, from + count).map((name) => card(name, values));
const broken = (cards, fielded = false) => checkFormat(AS350, cards, fielded).breaches;

test('a roster at every limit of AS350 is legal', () => {
  const cards = [
    ...several(10),
    card('Wren W-1', { skill: 2, specials: ['JMPS2'] }),
    card('Wren W-2', { skill: 6 }),
    ...several(3, { type: 'CV', basePoints: 33 }, 10),
    card('Scouts', { type: 'CI', basePoints: 7 }),
  ];
  expect(checkFormat(AS350, cards, false)).toEqual({ points: 350, limit: 350, breaches: [] });
  expect(broken(cards, true)).toEqual([
    { rule: 'points', found: 350, limit: 250 },
    { rule: 'units', found: 16, limit: 10 },
  ]);
});

test.each([
  ['points, counted after Skill', [card('A', { basePoints: 300, skill: 3 })], { rule: 'points', found: 360 }],
  ['units', [...several(12), ...several(5, { type: 'BA' }, 12)], { rule: 'units', found: 17 }],
  ["'Mechs of both kinds", [...several(12), card('Digger', { type: 'IM' })], { rule: 'mechs', found: 13 }],
  ['vehicles', several(7, { type: 'CV' }), { rule: 'vehicles', found: 7 }],
  ['infantry', [...several(5, { type: 'BA' }), card('Foot', { type: 'CI' })], { rule: 'infantry', found: 6 }],
  ['ProtoMechs', several(6, { type: 'PM' }), { rule: 'protoMechs', found: 6 }],
  ['other types', [card('Lorry', { type: 'SV' })], { rule: 'others', found: 1, limit: 0 }],
  [
    'the least PV, after Skill',
    [card('A', { basePoints: 7, skill: 5 })],
    { rule: 'leastUnitPoints', names: ['A'] },
  ],
  ['the best Skill', [card('A', { skill: 1 })], { rule: 'bestSkill', names: ['A'] }],
  ['the worst Skill', [card('A', { skill: 7 })], { rule: 'worstSkill', names: ['A'] }],
  [
    'Skills 2 and 6 together',
    [...several(2, { skill: 2 }), card('A', { skill: 6 })],
    { rule: 'unitsAtSkillLimits', found: 3 },
  ],
  [
    'a chassis',
    [card('Wren W-1'), card('WREN W-2'), card('Wren Prime')],
    { rule: 'perChassis', chassis: 'Wren', found: 3 },
  ],
  ['a variant', [card('Wren W-1'), card('Wren W-1')], { rule: 'distinctVariants', names: ['Wren W-1'] }],
  [
    'a small carrier twice',
    Array(2).fill(card('Bus', { type: 'CV', specials: ['IT2.5'] })),
    { rule: 'distinctVariants' },
  ],
  [
    'JMPS',
    [card('A', { specials: ['JMPS2'] }), card('B', { specials: ['JMPS1'] })],
    { rule: 'strongJump', found: 3 },
  ],
  [
    'a banned special',
    [card('A', { specials: ['DRO'] })],
    { rule: 'bannedSpecials', code: 'DRO', names: ['A'] },
  ],
])('AS350 limits %s', (_, cards, breach) => {
  expect(broken(cards)).toMatchObject([breach]);
});

test('infantry and troop carriers may be taken twice, and a ProtoMech five times', () => {
  const bus = card('Bus', { type: 'CV', specials: ['IT3'] });
  const [foot, proto] = [card('Foot', { type: 'CI' }), card('Imp', { type: 'PM' })];
  expect(broken([bus, bus, foot, foot, ...Array(5).fill(proto)], true)).toEqual([]);
});

test('only a game asks for five ProtoMechs or none', () => {
  const cards = several(3, { type: 'PM' });
  expect([broken(cards), broken(cards, true)]).toEqual([
    [],
    [{ rule: 'protoMechsInFives', found: 3, limit: 5 }],
  ]);
});

test('a limit that is absent is not checked, and a game without its own takes that of the force', () => {
  expect(checkFormat({}, several(17, { type: 'DS', skill: 0 }), true).breaches).toEqual([]);
  expect(checkFormat({ points: 30 }, several(2), true).breaches).toEqual([
    { rule: 'points', found: 40, limit: 30 },
  ]);
});

test.each([
  ['Tin Heron TH-1', 'Tin Heron'],
  ['Tin Heron (Grey Stork) Prime', 'Tin Heron'],
  ['Tin Heron IIC 2', 'Tin Heron IIC'],
  ['Heron B', 'Heron'],
  ['Heron HRN-A "Nan"', 'Heron'],
  ['Limpet Armor [Laser](Sqd4)', 'Limpet Armor'],
  ['K-9 Tank (LRM)', 'K-9 Tank'],
  ['Mudlark Tank', 'Mudlark Tank'],
])('the chassis of %s is %s', (name, chassis) => {
  expect(chassisOf(name)).toBe(chassis);
});

test('sides are even within 5% of the largest', () => {
  expect([areEven([300, 285]), areEven([300, 284]), areEven([290, 300, 280])]).toEqual([true, false, false]);
});
