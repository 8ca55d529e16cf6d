import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allPlayers, placeOf } from '../engine/lookup.ts';
import { battle } from '../testing/battle.ts';
import { PAPER_MOVES } from '../testing/moves.ts';
import { playScript, runs, scripts } from '../testing/randomGame.ts';
import { stepsUntilMove } from './steps.ts';

/** Red is Ana, Bo and Cy, and Ana has moved once. */
const anaMoved = () =>
  battle({ red: [2, 1, 1], blue: [4] })
    .initiative(4, 9)
    .finish('Ana');
const redOrder = (game) =>
  game
    .playPhase()
    .split(' | ')
    .filter((name) => name !== 'Di')
    .join(' ');

test('▲ puts a player ahead of the teammate who was next, as ▼ on that teammate does', () => {
  expect(redOrder(anaMoved())).toBe('Bo Cy Ana');
  expect(redOrder(anaMoved().edit('movePlayer', 'Cy', { by: -1 }))).toBe('Cy Bo Ana');
  expect(redOrder(anaMoved().edit('movePlayer', 'Cy', { position: 1 }))).toBe('Cy Bo Ana');
  expect(redOrder(anaMoved().edit('movePlayer', 'Bo', { by: 1 }))).toBe('Cy Bo Ana');
  expect(redOrder(anaMoved().edit('movePlayer', 'Cy', { by: -1 }).undo())).toBe('Bo Cy Ana');
});

test('a newcomer who would lose a lap by moving up joins this pass instead', () => {
  const game = battle({ red: [4], blue: [2, 1] }).initiative(4, 9);
  game.do({ type: 'addPlayer', sideId: game.side('Blue').id, name: 'Zed', lances: 1 });
  game.edit('movePlayer', 'Zed', { by: -1 });
  expect(game.fork().playPhase()).toMatch(/^Ana \| Bo \| Ana \| Zed/);
  expect(game.edit('movePlayer', 'Zed', { by: -1 }).playPhase()).toMatch(/^Ana \| Zed/);
});

test("in random games, ▲ never delays its player's next move", () => {
  let sooner = 0;
  const check = ({ table, action }) => {
    const { view } = table;
    if (view.phase !== 'movement' || action.seq % 2 > 0) return;
    for (const { id: playerId } of allPlayers(view)) {
      const { side, player } = placeOf(view, playerId);
      const stepOf = (of) => stepsUntilMove(of, playerId);
      for (let by = 1; by <= side.players.indexOf(player); by++) {
        const after = table.fork().do({ type: 'movePlayer', playerId, by: -by }).view;
        expect(stepOf(after)).toBeLessThanOrEqual(stepOf(view));
        expect(stepOf(after) < 0).toBe(stepOf(view) < 0);
        if (stepOf(after) < stepOf(view)) sooner++;
      }
    }
  };
  fc.assert(
    fc.property(scripts(80), (script) => void playScript(script, check, PAPER_MOVES)),
    runs(40),
  );
  expect(sooner).toBeGreaterThan(20);
});
