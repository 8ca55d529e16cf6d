import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/switches.ts';
import { changes, inWoods, light, piece, ref, settle } from '../testing/woods.ts';

/** Woods 2 has burned for two rounds, and trails 2" of smoke. It is round 3's Combat. */
function trailing(settings = {}, lighting = {}) {
  const game = inWoods(1, settings);
  game.do({ type: 'editPiece', ...ref(game, 'Woods 2'), tf: 20 });
  settle(light(game, 'Woods 2', lighting)).toCombat();
  return settle(game).toCombat();
}

const fireOn = (game) => piece(game, 'Woods 2').fire;
const putOut = (game) => game.do({ type: 'correctFire', ...ref(game, 'Woods 2'), burning: false });

test('woods that are lit again with inferno make heavy smoke', () => {
  const game = light(putOut(trailing()), 'Woods 2', { inferno: true });
  expect(game.lastLine).toBe('Woods 2 was set alight by inferno; the smoke is now heavy');
  expect(fireOn(settle(game, { dissipation: 2 })).smoke).toEqual({ density: 'heavy', trailInches: 4 });
});

test('an ordinary fire leaves the heavy trail of an earlier one hanging', () => {
  const game = light(putOut(trailing({}, { inferno: true })), 'Woods 2');
  expect(game.lastLine).toContain('the trail is now heavy, with light smoke over the fire');
});

test('under the 7th printing a roll thins only the trail, and the rest when the fire goes out', () => {
  const game = settle(trailing({ rules: PRESETS.seventh }, { inferno: true }), { dissipation: 10 });
  expect(changes(game)).toEqual([
    'Woods 2: the trail is now light, with heavy smoke over the fire; extend the smoke to 4" north-east',
  ]);
  expect(game.view.field.settled.facts[0].markers[0]).toEqual({
    key: 'smokeDensity',
    density: 'light',
    over: 'heavy',
  });
  expect(fireOn(game)).toMatchObject({ density: 'heavy', smoke: { density: 'light' } });
  expect(putOut(game).lastLine).toBe('The fire on Woods 2 was put out by hand; the smoke is now light');
});

test('a calm that is rolled in the End Phase swings no smoke', () => {
  const game = trailing().do({ type: 'setSettings', shiftingWind: true });
  settle(game, { dissipation: 2, windDirection: 4, windForce: 1 });
  expect(changes(game)).toEqual(['Woods 2: extend the smoke to 4" north-east', 'Wind: now calm']);
  expect(game.view.field.wind).toEqual({ direction: 'north-east', force: 0 });
});

test('a calm that is chosen swings no smoke, and the next wind does', () => {
  const game = trailing().do({ type: 'setWeather', wind: { direction: 'south', force: 0 } });
  expect([game.lastLine, game.view.field.wind.direction]).toEqual(['From now on it is calm', 'north-east']);
  game.do({ type: 'setWeather', wind: { direction: 'south', force: 1 } });
  expect(game.lastLine).toContain('swing the smoke of Woods 2 to the south');
});

test('the log keeps what changed on the table', () => {
  const game = trailing();
  const move = { mode: 'ground', inFire: { path: 'crossed' } };
  game.do({ type: 'markMoves', round: 3, moves: [{ unitId: game.unit('Kiln').id, move }] });
  expect(settle(game, { dissipation: 2 }).lastLine).toBe(
    'Fire and smoke were worked out (dissipation 2); Woods 2: extend the smoke to 4" north-east; Kiln (A1): 1 heat from fire',
  );
});
