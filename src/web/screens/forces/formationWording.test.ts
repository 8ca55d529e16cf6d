import { expect, test } from 'vitest';
import { HERON, MUDLARK } from '../../../forces/testing/files.ts';
import { checkFormation } from '../../../rules/formations/check.ts';
import { missingSentences } from './formationWording.ts';

function lacks(formation, cards, attachment?) {
  return missingSentences(
    checkFormation(
      formation,
      cards.map((card) => ({ card })),
      attachment,
    ),
  );
}

test('each thing that is missing has a sentence, with the number that is still needed', () => {
  expect(lacks('Assault', [{ ...MUDLARK, size: 3, role: 'Sniper' }, HERON])).toEqual([
    'Needs 1 more unit.',
    'Needs 2 more units with Size 3 or more.',
    'Needs every unit to have Size 2 or more, which Héron TH-1 does not.',
    'Needs every unit to have armor 5 or more, which Mudlark Tank and Héron TH-1 do not.',
    'Needs 2 more units with Medium damage 3 or more.',
    'Needs 1 unit with the role Juggernaut, or 1 more unit with the role Sniper.',
    'Three or more units that all have the role Juggernaut would do too.',
  ]);
});

const tanks = (...names: string[]) => names.map((name) => ({ ...MUDLARK, name }));

test.each([
  ['Medium Battle', tanks('A', 'A', 'B'), '1 more pair of identical vehicles with Size 2'],
  [
    'Striker',
    tanks(...'ABCDEF'),
    'ground Move 10" or more, or jump 8" or more, which A, B, C and 3 others do not',
  ],
  ['Vehicle Command', [HERON], 'every unit to be a vehicle, which Héron TH-1 is not'],
  ['Anti-Air', [], '2 units with FLK, AC or artillery'],
  ['Light Striker', [], '2 units with any Long damage'],
])('%s says what it lacks', (formation, cards, words) => {
  expect(lacks(formation, cards).join(' ')).toContain(words);
});

test('infantry that cannot be carried is counted', () => {
  const squad = { ...HERON, type: 'BA', specials: ['CAR4'] };
  expect(lacks('Support', [...tanks(...'ABC'), squad], 'Nova')).toEqual([
    'Needs transport for 1 more infantry unit.',
  ]);
});
