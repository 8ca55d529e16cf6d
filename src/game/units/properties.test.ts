import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allPlayers } from '../engine/lookup.ts';
import { lance } from '../testing/cards.ts';
import { MOVES } from '../testing/moves.ts';
import { playScript, runs, scripts } from '../testing/randomGame.ts';
import { moversOf } from './movers.ts';

test('with cards, a round moves everything that can move exactly once', () => {
  let rounds = 0;
  const check = ({ table, command }) => {
    if (command.type !== 'nextRound' || !table.view.initiative) return;
    const rest = table.fork();
    const { battle } = rest.game;
    const due = allPlayers(battle).map(
      (player) => player.lances - moversOf(battle, player).filter(({ canMove }) => !canMove).length,
    );
    const moved = new Map(allPlayers(battle).map(({ id }) => [id, 0]));
    rest.do({ type: 'pickOrder', round: battle.round, order: battle.order });
    // A lance of both ground and aerospace units moves once with each.
    for (const [at, { mixed = 0 }] of allPlayers(rest.game.battle).entries()) due[at] += mixed;
    while (rest.view.phase === 'movement') {
      const [{ id, playerId, lances }] = rest.view.turns;
      moved.set(playerId, moved.get(playerId) + lances);
      rest.do({ type: 'finishTurn', turnId: id });
    }
    expect([...moved.values()]).toEqual(due);
    if (Object.keys(battle.units).length > 0) rounds++;
  };
  fc.assert(
    fc.property(scripts(250), (script) => void playScript(script, check)),
    runs(40),
  );
  expect(rounds).toBeGreaterThan(10);
});

test('cards never change the part of a count that is on paper', () => {
  const paperOf = (view) => Object.fromEntries(allPlayers(view).map(({ id, onPaper }) => [id, onPaper]));
  const CHANGES_PAPER = [
    'addPlayer',
    'setLances',
    'changeLances',
    'giveLances',
    'removePlayer',
    'addForce',
    'addArrival',
    'concede',
  ];
  const check = ({ table, command, action, viewBefore }) => {
    if (action.undoable && !CHANGES_PAPER.includes(command.type))
      expect(paperOf(table.view)).toEqual(paperOf(viewBefore));
  };
  fc.assert(
    fc.property(scripts(200), (script) => void playScript(script, check)),
    runs(30),
  );
});

test("a reserve that has never entered is in no other side's view or log", () => {
  const hide = ({ view, pick }) => {
    const player = pick(allPlayers(view));
    return player && { playerId: player.id, lances: [{ ...lance('Unseen', 'Unseen'), reserve: true }] };
  };
  const moves = {
    ...MOVES,
    addForce: { weight: 8, make: hide },
    editLance: { weight: 0, make: () => false },
  };
  let hidden = 0;
  const check = ({ table }) => {
    const strangers = table.game.battle.sides.filter(
      (side) => !JSON.stringify(side).includes('"reserve":true'),
    );
    for (const as of [
      'watcher',
      ...strangers.flatMap(({ players }) => players.slice(0, 1).map(({ name }) => name)),
    ]) {
      expect(JSON.stringify([table.viewAs(as), table.log(as).slice(-3)])).not.toContain('Unseen');
    }
    if (JSON.stringify(table.view).includes('Unseen')) hidden++;
  };
  fc.assert(
    fc.property(scripts(100), (script) => void playScript(script, check, moves)),
    runs(20),
  );
  expect(hidden).toBeGreaterThan(100);
});
