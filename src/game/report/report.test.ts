import { expect, test } from 'vitest';
import { roundsThatFit } from '../clock/pace.ts';
import { battle, rollsOf } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { battleReport } from './report.ts';

const SECOND = 1000;
const reportOf = (game) => battleReport(game.game, game.now);

/**
 * Worked by hand, in seconds of game time. Red is Ana (cards) and Bo (paper), and Blue is Cy (cards).
 *
 *   0–20     Initiative
 *   20–130   Movement: Ana and Bo are called together. Ana waits 10 and plays 30. Bo waits 110, with 600 s of
 *            pause inside, and finishes at once.
 *   130–175  Cy waits 5 and finishes. That is undone after 15 in Combat, which count nowhere. Cy waits
 *            25 more. Movement ends: 140 in all.
 *   175–235  Combat: Ana and Bo are called together. Bo waits 10 and plays 10; Ana waits 30 and plays 30.
 *   235–255  Cy waits 8 and plays 12. Combat ends: 80 in all.
 *   255–290  End, in which Bo leaves.
 *   290–300  Round 2's Initiative, and the game ends.
 */
function workedGame() {
  const game = battle({ red: [1, 1], blue: [1] }, { secrets: { blue: 'Ashen Choir' } })
    .bring('Ana', lance('Hammer', card('Kiln', { damage: '5/5/2', basePoints: 40 }), 'Lantern'))
    .bring('Cy', lance('Wall', 'Warden', card('Barrow', { basePoints: 30, skill: 3 })), {
      ...lance('Ambush', 'Nightjar'),
      reserve: true,
    })
    .do({ type: 'addPieces', pieces: [{ terrain: null, label: 'Dish' }] })
    .do({ type: 'setSettings', frontLoaded: false })
    .do({ type: 'startGame' });
  game.wait(20).initiative(4, 9);
  game.wait(10).start('Ana').wait(30).finish('Ana');
  game.wait(50).do({ type: 'pause' }).wait(600).do({ type: 'resume' }).wait(20).finish('Bo');
  game.wait(5).finish('Cy').wait(15).undo().wait(25).finish('Cy');
  game.wait(10).start('Bo').wait(10).finish('Bo').wait(10).start('Ana');
  game
    .attack('Kiln', 'Warden', { toHit: 9, critical: 5 })
    .attack('Lantern', 'Barrow', { toHit: 12, critical: 5 })
    .undo();
  game.attack('Lantern', 'Warden', { toHit: 6 }).wait(30).finish('Ana');
  game.wait(8).start('Cy').attack('Warden', 'Kiln', { toHit: 5 });
  game
    .attack('Barrow', { pieceId: Object.keys(game.view.field.pieces)[0] })
    .wait(12)
    .finish('Cy');
  game
    .edit('removePlayer', 'Bo', { withLances: true })
    .do({ type: 'setVictoryPoints', sideId: game.side('Red').id, points: 3 });
  return game.wait(35).nextRound().wait(10).do({ type: 'endGame' }).wait(999);
}

test("the report's times equal the hand-worked game", () => {
  const { times, tableWaitedMs } = reportOf(workedGame());
  const seconds = (row, keys) => keys.map((key) => row[key] / SECOND);
  expect(
    times.rounds.map((round) => seconds(round, ['initiative', 'movement', 'combat', 'end', 'totalMs'])),
  ).toEqual([
    [20, 140, 80, 35, 275],
    [10, 0, 0, 0, 10],
  ]);
  const rows = times.players.map((row) => [
    row.name,
    row.left,
    row.reminders,
    ...seconds(row, ['waitedMs', 'averageWaitMs', 'longestWaitMs', 'playedMs']),
  ]);
  expect(rows).toEqual([
    ['Ana', false, 0, 40, 20, 30, 60],
    ['Cy', false, 0, 38, 19, 30, 12],
    ['Bo', true, 1, 120, 60, 110, 10],
  ]);
  // 110 for Ana and Bo together and 30 for Cy in Movement; 30 and 8 in Combat.
  expect(tableWaitedMs).toBe(178 * SECOND);
});

test("the report's points, damage, kills and dice equal the hand-worked game", () => {
  const { rounds, combat } = reportOf(workedGame());
  // Barrow at Skill 3 costs 30 + 6.
  expect(rounds.map(({ sides }) => sides.map(({ points }) => points))).toEqual([
    [65, 61],
    [65, 36],
    [65, 36],
  ]);
  expect(rounds[1].sides).toMatchObject([
    { lances: 1, victoryPoints: 3, lost: [] },
    { lances: 1, lost: ['Warden (B1)'] },
  ]);
  expect(rounds.map(({ objectives }) => objectives[0].left)).toEqual([60, 58, 58]);
  expect(combat.players).toMatchObject([
    {
      name: 'Ana',
      attacks: 2,
      hits: 2,
      damage: 7,
      kills: 1,
      damageTaken: 0,
      rolls: 2,
      rollsMade: 2,
      rollsExpected: expect.closeTo(52 / 36),
    },
    {
      name: 'Cy',
      attacks: 2,
      hits: 1,
      damage: 2,
      kills: 0,
      damageTaken: 7,
      rolls: 1,
      rollsMade: 0,
      rollsExpected: expect.closeTo(26 / 36),
    },
  ]);
  expect(combat.units.map(({ name, damage, kills }) => [name, damage, kills])).toEqual([
    ['Kiln (A1)', 5, 0],
    ['Lantern (A2)', 2, 1],
    ['Barrow (B2)', 2, 0],
    ['Warden (B1)', 0, 0],
  ]);
  expect(combat.dice.filter(({ rolled }) => rolled > 0).map(({ total }) => total)).toEqual([5, 6, 9]);
  expect(combat.dice[5]).toEqual({ total: 7, rolled: 0, expected: expect.closeTo(0.5) });
});

test('fire counts as damage taken, by cards and paper units, until it is undone', () => {
  const tank = { type: 'CV', move: '8"t' };
  const game = battle({ red: [1], blue: [1] }, { settings: { fire: true } })
    .bring('Ana', lance('Hammer', 'Kiln', card('Barrow', { ...tank, specials: ['LG'] })))
    .toCombat();
  const move = { mode: 'ground', inFire: { path: 'crossed', contactInches: 4 } };
  const paper = { playerId: game.player('Bo').id, name: 'Tank', paper: { type: 'CV' } };
  game
    .do({
      type: 'markMoves',
      round: 1,
      moves: ['Kiln', 'Barrow'].map((name) => ({ unitId: game.unit(name).id, move })),
    })
    .do({ type: 'markInFire', round: 1, ...paper, path: 'crossed' })
    .toEnd()
    .do({ type: 'settleFires', round: 1, rolls: rollsOf({ motive: 5 }) });
  const { players, units } = reportOf(game).combat;
  expect(players).toMatchObject([
    { name: 'Ana', damageTaken: 2, damage: 0, attacks: 0 },
    { name: 'Bo', damageTaken: 1, damage: 0, attacks: 0 },
  ]);
  expect(units).toMatchObject([{ name: 'Barrow (A2)', damageTaken: 2 }]);
  expect(reportOf(game.undo()).combat.players).toEqual([]);
});

test('a round lists the leaving of a player who was up, and a phase that was ended early', () => {
  const game = battle({ red: [2, 2], blue: [2] }).initiative(4, 9);
  game.do({ type: 'putOffTurn', turnId: game.turn('Ana').id });
  game.edit('removePlayer', 'Bo', { withLances: true }).do({ type: 'endPhase', round: 1, phase: 'movement' });
  expect(reportOf(game).rounds[1].lines.slice(1)).toEqual([
    'Bo left the game with 2 lances',
    'Movement was ended early',
  ]);
});

test('a round lists what happened in it, without turns or what was undone, and no secret', () => {
  const report = reportOf(workedGame());
  expect(report.rounds[1].lines.map((line) => line.split(' ').slice(0, 4).join(' '))).toEqual([
    'Red rolled 4 and',
    'Kiln (A1) hit Warden',
    'Lantern (A2) hit Warden',
    'Warden (B1) missed Kiln',
    'Barrow (B2) hit Dish',
    'Bo left the game',
    'Red has 3 victory',
  ]);
  expect(JSON.stringify(report)).not.toMatch(/Ashen|Nightjar|Ambush/);
});

test('Redo brings back the times of the rounds that were undone', () => {
  const game = workedGame();
  const { times } = reportOf(game);
  while (game.view.undo) game.undo();
  expect(reportOf(game).times.rounds).toEqual([]);
  while (game.view.redo) game.redo();
  expect(reportOf(game).times.rounds).toEqual(times.rounds);
});

test('a game that has not begun has a report too', () => {
  expect(reportOf(battle({ red: [2], blue: [1] })).rounds).toMatchObject([
    { round: 0, sides: [{ lances: 2, points: null }, { lances: 1 }] },
  ]);
});

test('the pace is the average of the finished rounds, and says how many more fit', () => {
  const game = battle({ red: [1], blue: [1] }).initiative(4, 9);
  expect(roundsThatFit(game.view.pace, 0, 1e9)).toBeNull();
  game
    .wait(600)
    .toEnd()
    .nextRound()
    .initiative(4, 9)
    .wait(1200)
    .toEnd()
    .nextRound()
    .wait(300)
    .initiative(4, 9);
  const { pace, clock } = game.view;
  expect(pace).toEqual({ averageRoundMs: 900 * SECOND, roundBeganAtMs: 1800 * SECOND });
  // This round has about 600 s to go.
  const fit = (seconds) => roundsThatFit(pace, clock.elapsedMs, seconds * SECOND);
  expect([599, 600, 1499, 1500, 2400].map(fit)).toEqual([-1, 0, 0, 1, 2]);
});
