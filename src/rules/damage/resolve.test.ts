import { expect, test } from 'vitest';
import { criticalHit, criticalHits, factsOf, motiveDamage, resolveDamage } from '../index.ts';
import { club, unit } from '../testing/units.ts';

const paper = (facts) => factsOf(facts, club);

test('a submarine that is stopped under water sinks, and one on the surface does not', () => {
  const stop = (submerged) =>
    resolveDamage(unit({ type: 'CV', move: '6"s' }, {}, { submerged }), 1, club, [12]);
  expect(stop(true).outcome).toMatchObject({ crashed: true, marks: { armor: 2 } });
  expect(stop(true).notes.at(-1).text).toBe('It sinks: 1 damage');
  expect(stop(false).outcome).toMatchObject({ crashed: false, marks: { armor: 1 } });
});

test('sinking earns a critical roll when it reaches structure, and no second motive roll', () => {
  const submarine = unit({ type: 'CV', move: '6"s', armor: 1 }, {}, { submerged: true });
  expect(resolveDamage(submarine, 1, club, [12]).roll.purpose).toBe('critical');
  expect(resolveDamage(submarine, 1, club, [12, 7]).done).toBe(true);
});

test('a paper flyer or submarine is told what Move 0 would do', () => {
  const lastLine = (facts) => resolveDamage({ type: 'CV', ...facts }, 1, club, []).outcome.byHand.at(-1);
  expect([{ motive: 'v' }, { submerged: true }, { motive: 't' }].map(lastLine)).toEqual([
    'Roll for motive damage. At Move 0 it crashes: 1 more damage.',
    'Roll for motive damage. At Move 0 it sinks: 1 more damage.',
    'Roll for motive damage.',
  ]);
});

test('a result that cannot apply deals 1 damage, with no further roll', () => {
  const { outcome } = resolveDamage(unit({ damage: '0/0/0', armor: 0 }), 1, club, [6]);
  expect(outcome.marks).toEqual({ armor: 0, structure: 2, effects: [] });
});

test("a paper IndustrialMech's second Engine Hit destroys it, and ends the rolls", () => {
  const rolls = [3, 11, 7].map((dice) => ({ dice }));
  expect(criticalHits(paper({ type: 'IM' }), rolls).map(({ destroys }) => destroys)).toEqual([false, true]);
});

test('the table may set a modified roll', () => {
  expect([1, 7, 14].map((set) => criticalHit(paper({}), 5, set).result)).toEqual(['none', 'mp', 'destroyed']);
  expect(motiveDamage(paper({ type: 'CV', motive: 'v' }), 10, 9).result).toBe('motiveMinor');
});
