import { expect, test } from 'vitest';
import {
  damageTerrain,
  defaultFactor,
  downwindOf,
  ignitionNumber,
  isDownwind,
  lightFire,
  resolveFires,
  rolledWind,
  smokeRound,
  spreadNumber,
  WIND_DIRECTIONS,
} from '../index.ts';
import { club } from '../testing/units.ts';

const woods = { terrain: 'heavyWoods', tf: 9 };
const wind = { direction: 'north', force: 1 };
const twoFires = { wind, fires: [lightFire('a', woods, 1), lightFire('b', woods, 1)], clouds: [] };
const endPhase = (input, dice, field = twoFires) => resolveFires(field, { round: 2, ...input }, club, dice);
const copse = (fireId, more) => ({ ...woods, id: 'copse', fireId, ...more });

test.each(WIND_DIRECTIONS)('a wind to the %s carries fire 60° to either side', (direction) => {
  const fire = { x: 10, y: -3 };
  const first = WIND_DIRECTIONS.indexOf(direction);
  const around = [0, 1, 2, 3, 4, 5].map((turn) => downwindOf(fire, WIND_DIRECTIONS[(first + turn) % 6], 4));
  expect(around.map((place) => isDownwind(fire, place, direction))).toEqual([
    true,
    true,
    false,
    false,
    false,
    true,
  ]);
  expect(isDownwind(fire, fire, direction)).toBe(false);
});

test('just outside the arc is not downwind', () => {
  expect([0.6, 0.55].map((y) => isDownwind({ x: 0, y: 0 }, { x: 1, y }, 'north'))).toEqual([true, false]);
});

test('a piece downwind of two fires rolls once, against the easier number', () => {
  const downwind = [copse('a', { gapInches: 2 }), copse('b')];
  expect(endPhase({ downwind }, []).roll).toMatchObject({ subject: 'copse', needs: 7 });
  expect(endPhase({ downwind }, [7]).outcome.field.fires.map(({ id, tf }) => [id, tf])).toEqual([
    ['a', 7],
    ['b', 7],
    ['copse', 7],
  ]);
});

test('a piece is said to be out of reach only when no fire reaches it', () => {
  const far = { gapInches: 3 };
  const said = (downwind, dice) => endPhase({ downwind }, dice).notes.map(({ text }) => text);
  expect(said([copse('a', far), copse('b')], [2])).toEqual(['It does not catch']);
  expect(said([copse('a', far), copse('b', far)], [])).toEqual(['In this wind a fire jumps 2" at most.']);
});

test('the table may set an ignition or spread number, even one that was over 12', () => {
  const icy = { terrain: 'clear', conditions: ['ice'], deliberate: true, windForce: 1 };
  expect(ignitionNumber(icy).code).toBe('tooHard');
  expect(ignitionNumber({ ...icy, override: 8 }).parts.at(-1)).toEqual({ label: 'Override', value: -7 });
  expect(spreadNumber({ ...icy, override: 8 }).total).toBe(8);
  expect(endPhase({ downwind: [copse('a', { override: 3 })] }, []).roll.needs).toBe(3);
});

test('the table may set the dissipation number of one cloud', () => {
  const field = { wind, fires: [], clouds: [smokeRound('c', 2), smokeRound('d', 2)] };
  const { outcome } = endPhase({ dissipationOverrides: { c: 5 } }, [5, 5], field);
  expect(outcome.field.clouds).toMatchObject([{ id: 'd', density: 'light' }]);
});

test('the table may set a firefighting number, and the terrain keeps its TF', () => {
  const firefighting = ['a', 'b'].map((fireId) => ({ fireId, kind: 'infantry', units: 1 }));
  firefighting[0].override = 6;
  expect(endPhase({ firefighting }, [6, 6]).outcome.field.fires).toMatchObject([
    { outRound: 2, tf: 9 },
    { outRound: null, tf: 7 },
  ]);
});

test('a building has the industrial CF unless told otherwise, and falls to rubble', () => {
  const uses = [undefined, 'residential', 'military'];
  expect(uses.map((use) => defaultFactor('heavyBuilding', use))).toEqual([12, 6, 18]);
  expect(damageTerrain({ terrain: 'heavyBuilding', tf: 2 }, 3)).toEqual({ terrain: 'rubble', tf: 0 });
});

test('the die for the wind', () => {
  expect([1, 2, 3, 4, 5, 6].map((die) => rolledWind(1, die).force)).toEqual([0, 0, 1, 2, 3, 4]);
});
