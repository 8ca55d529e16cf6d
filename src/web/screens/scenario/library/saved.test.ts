import { expect, test } from 'vitest';
import { scenarioOf } from '../../../../game/scenario/data.ts';
import { battle } from '../../../../game/testing/battle.ts';
import { readScenarios, without, withScenario } from './saved.ts';

/** As version 1 stored it. Never edit this: phones hold the like. */
const VERSION_1 = `[{"version":1,"name":"Dishes","scenario":{"notes":"Hold the dish.","size":{"width":48,"depth":36},
"wind":{"direction":"south-east","force":2},"conditions":["rain"],"fire":true,"shiftingWind":false,"roundLimit":8,"pieces":[
{"label":"Dish","terrain":null,"tf":60,"objective":true,"at":{"x":10,"y":20},"conditions":[],"side":1},
{"label":"Copse","terrain":"lightWoods","tf":5,"objective":false,"at":null,"conditions":["mud"],"side":null}]}}]`;

test('a scenario that version 1 saved is laid out whole', () => {
  const [{ scenario }] = readScenarios(JSON.parse(VERSION_1)).scenarios;
  const game = battle({ red: [1], blue: [1] }).do({ type: 'loadScenario', scenario });
  expect(scenarioOf(game.view)).toMatchObject(scenario);
});

test('saving under the same name replaces, and what cannot be read is never dropped', () => {
  const [dishes] = JSON.parse(VERSION_1);
  const strangers = [{ ...dishes, version: 2 }, null, 'junk'];
  const kept = withScenario([dishes, ...strangers], 'Dishes', { ...dishes.scenario, notes: 'New' });
  expect(readScenarios(kept)).toMatchObject({ scenarios: [{ scenario: { notes: 'New' } }], unreadable: 3 });
  expect(without(kept, 'Dishes')).toEqual(strangers);
});
