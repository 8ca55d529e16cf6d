import { expect, test } from 'vitest';
import { pack } from '../../common/packing.ts';
import { BLANK_SCENARIO } from './data.ts';
import { readScenario, SCENARIO_LINK, writeScenario } from './file.ts';
import { READY_SCENARIOS } from './ready.ts';

const [raid] = READY_SCENARIOS;
const linkTo = (scenario) =>
  `http://club.test/scenarios/shared#${pack(writeScenario(scenario), SCENARIO_LINK)}`;

test.each(READY_SCENARIOS)('$title comes back whole from a file and from a link', (scenario) => {
  expect(readScenario(Buffer.from(writeScenario(scenario, 2)))).toEqual(scenario);
  expect(readScenario(`Tonight: ${linkTo(scenario)} Bring dice.`)).toEqual(scenario);
});

test('a file may be saved by Notepad, leave things out, or be an entry as a device keeps it', () => {
  const text = '\ufeff{"objectives":[{"kind":"hold","name":"la Côte","points":1}]}\r\n';
  const expected = { ...BLANK_SCENARIO, objectives: [{ kind: 'hold', name: 'la Côte', points: 1 }] };
  expect([readScenario(Buffer.from(text)), readScenario(Buffer.from(text, 'utf16le'))]).toEqual([
    expected,
    expected,
  ]);
  const kept = JSON.stringify({ version: 1, name: 'Dishes', scenario: BLANK_SCENARIO });
  expect(readScenario(kept)).toEqual({ ...BLANK_SCENARIO, title: 'Dishes' });
});

const withObjective = (change) =>
  writeScenario({ ...raid, objectives: [raid.objectives[1], { ...raid.objectives[0], ...change }] });

test.each([
  [' ', 'There is nothing in it'],
  ['Name,Size', 'neither a link to a scenario nor a scenario file'],
  [writeScenario(raid).slice(0, 200), 'not valid JSON'],
  ['[]', 'it has no "scenario" in it'],
  ['{"format":"lancecall-force","version":1}', 'its format is "lancecall-force"'],
  ['{"format":"lancecall-scenario","version":2}', 'a newer Lancecall'],
  [linkTo(raid).slice(0, 200), 'This link is cut off'],
  [withObjective({ points: '3' }), 'objective 2, points: must be a whole number from 0 to 1000'],
  [withObjective({ pieces: [0, 1, 9] }), 'objective 2: there is no piece 9, since the scenario has 5'],
  [withObjective({ winsAt: 4 }), 'objective 2: it wins at 4, but only 3 can count'],
  [withObjective({ side: 2 }), 'objective 2: there is no side 2, since the scenario has 2'],
  [withObjective({ side: null }), 'must belong to one side'],
  [withObjective({ pionts: 1 }), 'objective 2: Unrecognized key: "pionts"'],
  [writeScenario({ ...raid, size: { width: 5, depth: 48 } }), 'size, width: must be a whole number from 12'],
])('a bad file is told why (%#)', (text, cause) => {
  expect(readScenario(text).message).toContain(cause);
});
