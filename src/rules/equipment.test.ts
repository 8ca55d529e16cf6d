import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as rules from './index.ts';
import { withSwitches } from './switches.ts';
import { club, seventh, unit } from './testing/units.ts';

const check = (...args) => fc.assert(fc.property(...args), { seed: 3050, numRuns: 200 });
const armed = fc.constantFrom(
  { ...club, munitions: 'on' },
  { ...seventh, munitions: 'on', darkness: 'night' },
  { ...club, munitions: 'on', variableDamage: 'attackRolls' },
);
const SPECIALS = [
  'AC2/1/0*',
  'LRM1/2/2',
  'SRM3/3',
  'IATM2/1/1',
  'IF1',
  'C3S',
  'STL',
  'ECM',
  'SRCH',
  'REAR1/1/-',
  'HT1/1/-',
  'RFA',
  'AMS',
];
const fighter = fc
  .tuple(
    fc.record({
      type: fc.constantFrom('BM', 'CV', 'BA', 'CI', 'PM'),
      damage: fc.constantFrom('0*/0*/0', '1/1/1', '5/4/2'),
      overheat: fc.nat(2),
      specials: fc.subarray(SPECIALS),
    }),
    fc.subarray(['narc', 'designated']),
  )
  .map(([card, markers]) => unit(card, {}, { markers }));
const shot = fc.record({
  kind: fc.constantFrom('weapon', 'indirect', 'standard'),
  range: fc.constantFrom('short', 'medium', 'long'),
});

const ANSWERS = {
  partialCover: true,
  fromRear: true,
  overheat: 1,
  networkRange: 'short',
  spotterAttacked: true,
  spotterMoved: 'jump',
  targetInEcm: true,
  targetLit: true,
  stance: 'dugIn',
  rearFired: 'short',
};

test('a question that is not asked could not have changed the attack', () => {
  check(fighter, fighter, shot, armed, (attacker, target, attack, switches) => {
    const result = (answer) => {
      const given = [attacker, target, { ...attack, ...answer }, switches];
      return [rules.targetNumber(...given).total, rules.hitDamage(...given).damage.total];
    };
    const asked = rules.asks(attacker, target, attack, switches);
    for (const [question, answer] of Object.entries(ANSWERS)) {
      if (!asked.includes(question)) expect(result({ [question]: answer }), question).toEqual(result({}));
    }
  });
});

test('every munition on offer can be fired, and never deals less than nothing', () => {
  check(
    fighter,
    fighter,
    shot,
    armed,
    fc.integer({ min: 1, max: 6 }),
    (attacker, target, attack, switches, die) => {
      if (!rules.targetNumber(attacker, target, attack, switches).allowed) return;
      for (const { munition, weapon } of rules.munitionsFor(attacker, target, attack, switches)) {
        const resolve = (dice) =>
          rules.resolveAttack(attacker, target, { ...attack, munition, weapon }, switches, dice);
        const { outcome } = resolve(rules.rollTheRest(resolve, (due) => due.dice * die));
        expect(Math.min(outcome.damage.total, outcome.heat.total), munition).toBeGreaterThanOrEqual(0);
      }
    },
  );
});

test('proposed networks are legal, share no unit, and link all their members', () => {
  const gear = fc.constantFrom(
    'C3S',
    'C3S',
    'C3S',
    'C3M',
    'C3M2',
    'C3BSS',
    'C3BSM',
    'C3EM',
    'C3I',
    'NOVA',
    'CASE',
  );
  check(fc.array(gear, { maxLength: 24, size: 'max' }), (codes) => {
    const members = codes.map((code, at) => ({
      id: `u${at}`,
      lanceId: `l${at >> 2}`,
      unit: { specials: [code] },
    }));
    const networks = rules.proposeNetworks(members);
    const ids = networks.flat().map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    for (const links of networks) {
      expect(rules.checkNetwork(links, members).allowed).toBe(true);
      expect(rules.linkedFriends(links.at(-1).id, links, members, club)).toHaveLength(links.length - 1);
    }
    if (codes.includes('C3M') && codes.includes('C3S')) expect(networks).not.toEqual([]);
  });
});

test("a preset that was stored without the spotter's switch is still that preset", () => {
  const { spotterMovement, munitions, darkness, ...stored } = seventh;
  expect(rules.presetOf(stored)).toBe('seventh');
  expect(withSwitches(club, stored)).toEqual(seventh);
  expect(withSwitches(club, { ...stored, spotterMovement: 'ignored' }).spotterMovement).toBe('ignored');
});

test('the glossary says who applies a special in a game', () => {
  const appliers = ['AMS', 'EE', 'IT4', 'TAG', 'MDS2'].map(
    (token) => rules.explainSpecial(token)[0].appliedBy,
  );
  expect(appliers).toEqual(['app', 'both', 'app', 'app', 'players']);
});

test('a spotter must be fit, and infantry bring no move', () => {
  const spotters = [
    {},
    { moved: 'sprint' },
    { markers: ['haywire'] },
    { type: 'AF' },
    { type: 'AF', specials: ['RCN'] },
  ];
  expect(spotters.map((spotter) => rules.canSpot(spotter, club).allowed)).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
  expect(
    ['BM', 'BA'].map((type) => rules.spotterFacts({ type, moved: 'jump' }, false, club).spotterMoved),
  ).toEqual(['jump', undefined]);
});

test('extra attacks count the shots that are left, and list one TAG', () => {
  const trooper = unit({ specials: ['BTAS2', 'LTAG', 'TAG'] }, { spent: { BTAS: 1 } });
  expect(rules.extraAttacksOf(trooper, club).map(({ code, shots }) => [code, shots])).toEqual([
    ['BTAS', 1],
    ['TAG', 1],
  ]);
  const empty = unit({ specials: ['BTAS2'] }, { spent: { BTAS: 2 } });
  expect(rules.resolveAttack(empty, unit(), { extra: 'BTAS' }, club, []).code).toBe('noShotsLeft');
});
