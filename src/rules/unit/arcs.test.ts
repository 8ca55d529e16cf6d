import { expect, test } from 'vitest';
import { batteriesOf } from './arcs.ts';

const batteries = (...arcs) =>
  batteriesOf({ arcs }, []).map(({ name, damage, specials }) =>
    [name, damage.join('/'), ...specials].join(', '),
  );

test('each side of an arc has a battery for each kind of weapon that deals damage', () => {
  expect(batteries('Left/Right: STD 2/2/0*, ene, CAP-/-/-/-, SCAP1/1/–/–')).toEqual([
    'Left, 2/2/0*/0, ENE',
    'Left SCAP, 1/1/0/0',
    'Right, 2/2/0*/0, ENE',
    'Right SCAP, 1/1/0/0',
  ]);
});

test("a turret's list is one special, and gives the arc no second battery", () => {
  expect(batteries('Front: 3/3/1, TUR(IF1, 2/2/2, TAG)')).toEqual(['Front, 3/3/1/0, TUR(IF1,2/2/2,TAG)']);
});

test('text that names no side has no battery', () => {
  expect(batteries('3/3/1')).toEqual([]);
});
