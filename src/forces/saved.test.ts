import { expect, test } from 'vitest';
import { readSavedForce } from './saved.ts';
import { HERON } from './testing/files.ts';

/** Phones hold this text, so every release must open it. */
const VERSION_1 = `{"format":"lancecall-force","version":1,"name":"Herons","lances":[{"name":"Alpha","units":[
{"card":{"name":"Héron TH-1","type":"BM","size":1,"move":"12\\"/8\\"j","damage":"2/1/0*","overheat":1,"armor":3,
"structure":2,"specials":["ENE"],"skill":4,"basePoints":19},
"condition":{"lostArmor":3,"lostStructure":1,"heat":2,"effects":["weapon"]},"pilot":"Ash"}]},{"name":"Spare","units":[]}]}`;

test('a force saved in version 1 opens whole', () => {
  const condition = { lostArmor: 3, lostStructure: 1, heat: 2, effects: ['weapon'] };
  expect(readSavedForce(VERSION_1)).toEqual({
    name: 'Herons',
    lances: [
      { name: 'Alpha', units: [{ card: HERON, condition, pilot: 'Ash' }] },
      { name: 'Spare', units: [] },
    ],
  });
});

test('a force with no lances is still a force', () => {
  const empty = { name: 'New', lances: [] };
  expect(readSavedForce(JSON.stringify({ ...JSON.parse(VERSION_1), ...empty }))).toEqual(empty);
});

test('one bad unit refuses the whole force, and is named', () => {
  const json = JSON.parse(VERSION_1);
  json.lances[1].units.push({ card: { ...HERON, name: 'Bent', size: 9 } });
  expect(readSavedForce(JSON.stringify(json)).message).toMatch(/damaged.*Bent.*Size/);
});

test.each([
  [VERSION_1.slice(0, 90), 'broken'],
  ['null', 'broken'],
  [VERSION_1.replace('"version":1', '"version":2'), 'newerVersion'],
])('unreadable text %# is refused', (text, code) => {
  expect(readSavedForce(text).code).toBe(code);
});
