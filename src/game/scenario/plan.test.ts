import { expect, test } from 'vitest';
import { whoIs } from '../engine/rights.ts';
import { rematchOf } from '../rematch.ts';
import { fight } from '../testing/scenarioBattle.ts';
import { READY_SCENARIOS } from './ready.ts';

const [raid] = READY_SCENARIOS;
const sealedOrders = READY_SCENARIOS.at(-1);
const briefings = ({ scenario }) => Object.values(scenario.plan.roles).map(({ briefing }) => briefing);
const again = (game, as = 'host') =>
  rematchOf(game.game, whoIs(game.actor(as), game.game.battle, game.game.access), false).scenario;

test("a side's briefing reaches only that side, and outlasts another side's edit of the plan", () => {
  const game = fight(raid);
  const [raiders, garrison] = raid.sides.map(({ briefing }) => briefing);
  expect(['Ana', 'watcher'].map((as) => briefings(game.viewAs(as)))).toEqual([
    [raiders, ''],
    ['', ''],
  ]);
  const { plan } = game.viewAs('Ana').scenario;
  const blueId = game.side('Blue').id;
  expect(game.refusal({ type: 'setPlan', ...plan }, 'Ana')).toBe('forbidden');
  const roles = { [blueId]: { ...plan.roles[blueId], name: 'Militia', briefing: undefined } };
  game.do({ type: 'setPlan', ...plan, roles }, 'Ana');
  expect([briefings(game.view), game.view.scenario.plan.roles[blueId].name]).toEqual([
    [raiders, garrison],
    'Militia',
  ]);
});

test('Play again brings the scenario back as the battle began, with the secrets that its caller may know', () => {
  const game = fight(sealedOrders, undefined, [1, 2]).combat().damage('Radio', 15).reveal('vital');
  game
    .do({ type: 'removeFromField', itemId: game.piece('Radio').id })
    .do({ type: 'setSettings', roundLimit: 9 });
  expect(again(game)).toMatchObject({ ...sealedOrders, roundLimit: 9 });
  expect(again(game, 'Bo')).toMatchObject({
    objectives: [{ kind: 'kills' }, { side: 1 }],
    sides: [{ briefing: '' }, sealedOrders.sides[1]],
  });
  expect(again(game, 'watcher').objectives).toHaveLength(1);
});

test('Play again has a scenario that was laid out late, and none for a game without one', () => {
  const game = fight({}).round();
  expect(again(game)).toBeUndefined();
  expect(again(game.do({ type: 'loadScenario', scenario: raid }))).toMatchObject(raid);
});
