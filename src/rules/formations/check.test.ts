import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ATTACHMENT_NAMES } from './attachments.ts';
import { checkFormation, checkFormations, completesFormation, qualifiesFor } from './check.ts';
import { leftOnFoot } from './seating.ts';
import { FORMATION_NAMES } from './table.ts';

const CARD = {
  name: 'Kiln',
  type: 'BM',
  size: 2,
  move: '10"',
  damage: '2/2/1',
  armor: 4,
  structure: 3,
  specials: [],
};

function lance(...changes) {
  return changes.map((change) => ({ card: { ...CARD, ...change } }));
}

test('a lance qualifies for every formation whose requirements it meets', () => {
  const met = checkFormations(lance(...Array(4).fill({ role: 'Striker' }))).filter(
    ({ missing }) => missing.length === 0,
  );
  expect(met.map(({ formation }) => formation).join(', ')).toBe(
    'Medium Battle, Striker, Light Striker, Recon, Pursuit, Probe, Sweep, Support',
  );
});

test('what is missing comes with its numbers, the cards at fault and the role that would waive it', () => {
  const units = lance({ name: 'Ox', move: '6"', role: 'Scout' }, { name: 'Ox', move: '6"' }, {});
  expect(checkFormation('Recon', units)).toEqual({
    formation: 'Recon',
    idealRole: 'Scout',
    missing: [
      { rule: 'all', trait: { stat: 'move', least: 10 }, names: ['Ox'] },
      { rule: 'some', trait: { roles: ['Scout', 'Striker'] }, needed: 2, found: 1 },
    ],
  });
});

test('a card completes a formation by the shares of the larger lance', () => {
  const completes = completesFormation('Fire', lance({ role: 'Sniper' }, { role: 'Sniper' }, {}));
  expect(lance({ role: 'Missile Boat' }, { role: 'Scout' }).map(({ card }) => completes(card))).toEqual([
    true,
    false,
  ]);
});

test('a whole catalog gets the answers that checking each card would give', () => {
  const card = fc
    .record({
      name: fc.constantFrom('Kiln', 'Ox', 'Wren'),
      type: fc.constantFrom('BM', 'CV', 'CV', 'BA', 'AF'),
      size: fc.integer({ min: 1, max: 4 }),
      move: fc.constantFrom('8"', '12"', '8"j'),
      damage: fc.constantFrom('1/1/0', '3/3/2'),
      role: fc.constantFrom('Scout', 'Sniper', 'Striker', 'Interceptor'),
      specials: fc.subarray(['OMNI', 'MEC', 'CAR4', 'IT4', 'IF1', 'ECM']),
    })
    .map((values) => ({ ...CARD, ...values }));
  const answers = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...FORMATION_NAMES),
      fc.constantFrom(undefined, undefined, ...ATTACHMENT_NAMES),
      fc.array(card, { minLength: 2, maxLength: 5 }),
      fc.array(card, { minLength: 20, maxLength: 20 }),
      (formation, attachment, cards, catalog) => {
        const led = (each) => ({ card: each, commander: true });
        const expected = catalog.map((each) =>
          qualifiesFor(formation, [...cards, each].map(led), attachment),
        );
        for (const answer of expected) answers.add(answer);
        expect(catalog.map(completesFormation(formation, lance(...cards), attachment))).toEqual(expected);
      },
    ),
    { seed: 3025, numRuns: 200 },
  );
  expect(answers.size).toBe(2);
});

test('a crowd that cannot all be seated is still counted', () => {
  const cards = (type, special, ratings) =>
    ratings.map((rating) => ({ ...CARD, type, specials: [special + rating] }));
  const sizes = Array.from({ length: 20 }, (_, at) => 10 + at / 10);
  expect(
    leftOnFoot(
      cards('CV', 'IT', sizes),
      cards(
        'CI',
        'CAR',
        [...sizes, 9, 8].map((size) => size - 2),
      ),
    ),
  ).toBe(2);
});
