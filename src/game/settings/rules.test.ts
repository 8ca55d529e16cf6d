import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/switches.ts';
import { battle } from '../testing/battle.ts';

test('a game plays by the club rules unless its setup says otherwise', () => {
  expect(battle({ red: [1], blue: [1] }).view.settings.rules).toEqual(PRESETS.club);
  const game = battle({ red: [1], blue: [1] }, { settings: { rules: { deepWater: 'plusThree' } } });
  expect(game.view.settings.rules).toEqual({ ...PRESETS.club, deepWater: 'plusThree' });
});

test('a preset sets every switch, one switch leaves the others, and the log says which', () => {
  const game = battle({ red: [1], blue: [1] }).do({ type: 'setSettings', rules: PRESETS.seventh });
  expect(game.lastLine).toBe('From now on the rules preset is "7th printing"');
  game.do({ type: 'setSettings', rules: { deathFromAbove: 'plain' } });
  expect(game.view.settings.rules).toEqual({ ...PRESETS.seventh, deathFromAbove: 'plain' });
  expect(game.lastLine).toBe('From now on Death From Above is "No extras"');
});

test('an unknown switch or option is refused', () => {
  const game = battle({ red: [1], blue: [1] });
  expect(game.refusal({ type: 'setSettings', rules: { deepWater: 'dry' } })).toBe('malformed');
  expect(game.refusal({ type: 'setSettings', rules: { gravity: 'low' } })).toBe('malformed');
});
