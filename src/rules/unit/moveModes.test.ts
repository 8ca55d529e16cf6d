import { expect, test } from 'vitest';
import { checkJump, countsForMovement, inArc, modeFor, moveAllowance, moveCost, pathCost } from '../index.ts';
import { club } from '../testing/units.ts';

test('a jump has limits', () => {
  const jumps = [
    { inches: 8, heightInches: 4 },
    { inches: 9 },
    { inches: 2, heightInches: 5 },
    { inches: 2, fromWater: true },
  ];
  expect(jumps.map((jump) => checkJump(8, jump).code)).toEqual([
    undefined,
    'tooFar',
    'tooHigh',
    'jumpFromWater',
  ]);
});

test('only a mobile unit has a minimum move, or counts for the order', () => {
  expect([1, 0].map((ground) => moveAllowance({ ground, jump: 0 }, 'minimum').inches)).toEqual([
    2,
    undefined,
  ]);
  expect(countsForMovement([{ immobile: true }, { destroyed: true }])).toBe(false);
});

test('jungle costs one more than woods', () => {
  expect(
    ['heavyWoods', 'heavyJungle'].map((each) => moveCost({}, { inches: 1, terrain: [each] }, club).total),
  ).toEqual([3, 4]);
});

test('arcs', () => {
  expect([inArc('front', -90), inArc('quad', 46), inArc('rearHit', 155), inArc('rearHit', 145)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('a path adds up like parts, and one barred stretch bars it', () => {
  const path = [
    { inches: 2, terrain: ['lightWoods'] },
    { inches: 3, terrain: ['lightWoods', 'rough'] },
  ];
  expect(pathCost({}, path, club).parts.map(({ value }) => value)).toEqual([5, 5, 3]);
  expect(pathCost({ type: 'CV', motive: 'w(b)' }, path, club).code).toBe('barred');
});

test('what costs more than its Move takes a minimum move or a sprint', () => {
  expect([modeFor(5, 5, 5), modeFor(5, 14, 2), modeFor(5, 8, 4), modeFor(5, 9, 3)]).toEqual([
    'ground',
    'minimum',
    'sprint',
    null,
  ]);
});
