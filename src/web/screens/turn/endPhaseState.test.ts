import { expect, test } from 'vitest';
import { whoIs } from '../../../game/engine/rights.ts';
import { battle } from '../../../game/testing/battle.ts';
import { endPhaseState } from './endPhaseState.ts';

const atEnd = (options = {}) =>
  battle({ red: [1], blue: [1] }, options)
    .initiative(4, 9)
    .toEnd();
const ready = (table, name) => table.edit('markReady', name, { round: 1 });

function stateOf(table, name, sentIds = []) {
  const who = whoIs(table.actor(name), table.view, table.view.access);
  return endPhaseState(table.view, who, who.playerIds, sentIds);
}

test('a player says that they are ready, waits, and the last one goes on', () => {
  const table = atEnd();
  expect(stateOf(table, 'Ana')).toMatchObject({ step: 'ready', awaited: [table.player('Bo').id] });
  expect(stateOf(table, 'Ana', [table.player('Ana').id]).step).toBeUndefined();
  expect(stateOf(ready(table, 'Ana'), 'Bo')).toMatchObject({ step: 'nextRound', awaited: [] });
  expect(stateOf(ready(table, 'Bo'), 'watcher').step).toBeUndefined();
});

test.each([
  [false, 'endGame'],
  [true, 'nextRound'],
])('at the round limit, with hostOnly %s, the last player is offered %s', (hostOnly, step) => {
  expect(stateOf(ready(atEnd({ hostOnly, settings: { roundLimit: 1 } }), 'Ana'), 'Bo').step).toBe(step);
});

test('fire that is owed comes before the next round, but not before being ready', () => {
  const table = atEnd({ settings: { fire: true, shiftingWind: true } });
  expect(stateOf(table, 'Ana').stepIsPrimary).toBe(true);
  expect(stateOf(ready(table, 'Ana'), 'Bo').stepIsPrimary).toBe(false);
});
