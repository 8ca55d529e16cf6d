import { expect, test } from 'vitest';
import { undamaged } from '../rules/card/condition.ts';
import { setFormation, withAbility } from './edit.ts';
import { checkLance, crewWarnings, lanceTitle } from './formations.ts';
import { HERON } from './testing/files.ts';

function units(count: number, more = {}) {
  return Array(count).fill({ card: HERON, condition: undamaged(), ...more });
}

function warningsOf(...groups) {
  return crewWarnings({ name: '', lances: groups.map((each) => ({ name: '', units: each })) });
}

test('a wreck does not count toward a formation', () => {
  const wreck = units(1, { condition: { ...undamaged(), lostArmor: 3, lostStructure: 2 } });
  const { missing } = checkLance({ name: '', formation: 'Support', units: [...units(2), ...wreck] });
  expect(missing).toEqual([{ rule: 'units', needed: 3, found: 2 }]);
});

test('the thirteenth unit allows a second pilot with abilities', () => {
  const aces = units(2, { abilities: ['Dodge'] });
  expect(warningsOf(aces, units(10))).toEqual([
    expect.stringContaining('1 pilot with abilities, and this one has 2'),
  ]);
  expect(warningsOf(aces, units(11))).toEqual([]);
});

test('a sub-commander takes six units that are not infantry', () => {
  const leaders = units(2, { commander: true });
  const infantry = units(3, { card: { ...HERON, type: 'BA' } });
  expect(warningsOf(leaders, units(3), infantry)).toEqual([expect.stringContaining('no sub-commander')]);
  expect(warningsOf(leaders, units(4))).toEqual([]);
});

test('a chosen formation replaces an unknown one, and is named for its kind of lance', () => {
  const force = { name: '', lances: [{ name: '', units: [], unknownFormation: 'Horde', kind: 'levelII' }] };
  const titles = ['Recon', 'Strike Squadron', undefined].map((formation) =>
    lanceTitle(setFormation(force, 0, { formation }).lances[0]),
  );
  expect(titles).toEqual(['Recon Level II', 'Strike Squadron', 'Level II']);
});

test('another level of an ability replaces the first', () => {
  const [unit] = units(1, { abilities: ['Lucky 1', 'Dodge'] });
  expect(withAbility(unit, 'Lucky', 'Lucky 3').abilities).toEqual(['Dodge', 'Lucky 3']);
  expect(withAbility(unit, 'Lucky').abilities).toEqual(['Dodge']);
});
