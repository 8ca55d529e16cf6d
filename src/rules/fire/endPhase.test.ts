import { expect, test } from 'vitest';
import { clearWoods, firefightingNumber, lightFire, resolveFires, smokeRound } from '../index.ts';
import { club, unit } from '../testing/units.ts';

const wind = { direction: 'north-east', force: 1 };
const woods = { terrain: 'lightWoods', tf: 5 };

test('firefighting, units, spread and the wind come in order', () => {
  const field = { wind, fires: [lightFire('a', woods, 1), lightFire('b', woods, 1)], clouds: [] };
  const input = {
    round: 2,
    firefighting: [{ fireId: 'a', kind: 'infantry', units: 2 }],
    units: [{ id: 'tank', unit: unit({ type: 'CV' }), path: 'crossed' }],
    downwind: ['a', 'b'].map((fireId) => ({ ...woods, id: `by-${fireId}`, fireId })),
    shiftingWind: true,
  };
  const { outcome } = resolveFires(field, input, club, [9, 9, 7, 4, 6]);
  expect(outcome.units[0].harm.marks.effects).toEqual(['motiveMinor']);
  expect(outcome.changes.map(({ subject, text }) => `${subject}: ${text}`)).toEqual([
    'a: put out, remove the fire marker',
    'b: place light smoke over it',
    'by-b: place a fire marker',
    'wind: now storm, blowing south',
  ]);
});

test('a cloud drifts 6" and is then gone', () => {
  let field = { wind, fires: [], clouds: [smokeRound('c', 3)] };
  const seen = [1, 2, 3, 4].map((round) => {
    field = resolveFires(field, { round }, { ...club, dissipationRolls: 'off' }, []).outcome.field;
    return field.clouds[0]?.density;
  });
  expect(seen).toEqual(['heavy', 'heavy', 'heavy', undefined]);
});

test('FF gets 3 easier at most, and a saw takes 3 TF', () => {
  expect(
    [0, 1, 5].map((earlierRounds) => firefightingNumber({ kind: 'ff', units: 2, earlierRounds }).total),
  ).toEqual([7, 6, 5]);
  expect(clearWoods(['SAW'], { ...woods, tf: 3 }).piece).toEqual({ terrain: 'rough', tf: 0 });
});

test('a fire lit in this round neither spreads nor burns the unit in it', () => {
  const field = { wind, fires: [lightFire('a', woods, 2)], clouds: [] };
  const units = [{ id: 'heron', unit: unit(), path: 'stayed', fireId: 'a' }];
  const { outcome } = resolveFires(
    field,
    { round: 2, units, downwind: [{ ...woods, id: 'b', fireId: 'a' }] },
    club,
    [],
  );
  expect([outcome.units.length, outcome.field.fires.length]).toEqual([0, 1]);
});

test('a fire whose woods were shot to TF 0 goes out before it can spread', () => {
  const field = { wind, fires: [{ ...lightFire('a', woods, 1), terrain: 'rough', tf: 0 }], clouds: [] };
  const { outcome } = resolveFires(
    field,
    { round: 2, downwind: [{ ...woods, id: 'b', fireId: 'a' }] },
    club,
    [],
  );
  expect(outcome.changes).toMatchObject([{ subject: 'a', text: 'burnt out, now rough' }]);
});
