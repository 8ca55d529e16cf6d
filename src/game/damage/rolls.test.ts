import { expect, test, vi } from 'vitest';
import { play } from '../../rules/dice.ts';
import { runWithRolls } from './rolls.ts';

function* motiveRolls(subjects) {
  const totals = [];
  for (const subject of subjects) totals.push(yield { purpose: 'motive', dice: 2, label: 'Motive', subject });
  return totals;
}

const motive = (total, subject?) => ({ purpose: 'motive', total, subject });

test('each roll that is due takes the earliest entered one that fits it', () => {
  const entered = [
    { purpose: 'critical', total: 12 },
    motive(2, 'b'),
    motive(3),
    motive(4, 'a'),
    motive(5, 'c'),
    motive(6),
  ];
  const { progress } = runWithRolls((dice) => play(motiveRolls(['a', 'a', 'b', 'b']), dice), entered);
  expect(progress.outcome).toEqual([3, 4, 2, 6]);
});

test('a thousand rolls, entered or made by the app, do not run the procedure a thousand times', () => {
  const subjects = Array.from({ length: 1000 }, (_, at) => `u${at}`);
  const resolve = vi.fn((dice) => play(motiveRolls(subjects), dice));
  const entered = subjects.slice(500).map((subject) => motive(9, subject));
  const { progress } = runWithRolls(resolve, entered, () => 1);
  expect(progress.outcome).toEqual([...Array(500).fill(2), ...Array(500).fill(9)]);
  expect(resolve).toHaveBeenCalledTimes(2);
});
