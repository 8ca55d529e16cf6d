import { expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { fight } from '../testing/scenarioBattle.ts';

const started = (counts = { red: [2], blue: [2] }, options = {}) =>
  battle(counts, options).do({ type: 'startGame' });
const score = (game, points) => {
  for (const [side, value] of Object.entries(points))
    game.do({ type: 'setVictoryPoints', sideId: game.side(side).id, points: value });
  return game;
};
const end = (game, fields = {}, as = 'host') => game.do({ type: 'endGame', ...fields }, as);
const concede = (game, side) => ({ type: 'concede', sideId: game.side(side).id });
const report = (game) => battleReport(game.game, game.now);
const winners = (game) =>
  report(game).result?.winnerIds.map((id) => game.view.sides.find((side) => side.id === id).name);

test('the higher score wins, level scores draw, and the result follows a correction and Undo', () => {
  const game = score(started(), { Red: 2, Blue: 5 });
  expect(report(game)).not.toHaveProperty('result');
  expect(report(end(game)).result).toEqual({ winnerIds: [game.side('Blue').id] });
  expect(report(game).ending.sides.map((side) => side.score.total)).toEqual([5, 2]);
  expect(winners(score(game, { Red: 5 }))).toEqual(['Red', 'Blue']);
  expect([winners(game.undo()), winners(game.undo())]).toEqual([['Blue'], undefined]);
});

test('the last side on the table wins, though it is behind on points', () => {
  const game = score(started(), { Red: 4 }).edit('setLances', 'Ana', { lances: 0 });
  expect(winners(end(game))).toEqual(['Blue']);
});

test('a game that kept no score has no result, even at its round limit', () => {
  const game = started(undefined, { settings: { roundLimit: 1 } })
    .initiative(4, 9)
    .toEnd();
  expect(game.view.victory.text).toBe('The limit of round 1 is reached.');
  expect(report(end(game))).not.toHaveProperty('result');
});

test('a victory condition is noticed when it is met, and forgotten when its answer is corrected', () => {
  const game = fight({ objectives: [{ kind: 'hold', name: 'the hill', points: 1, winsAt: 2 }] });
  expect(game.round().hold('hill', 'Red').view.victory).toBeUndefined();
  expect(game.round().view).toMatchObject({
    victory: { text: 'The deciding objective is met: Hold the hill.' },
    result: { headline: 'Victory for Red' },
  });
  expect(game.hold('hill', null).view.victory).toBeUndefined();
});

test('only the host names a result, at the end or afterwards', () => {
  const game = score(started(), { Blue: 5 });
  const winnerIds = [game.side('Red').id];
  const name = (ids) => ({ type: 'nameResult', winnerIds: ids });
  expect([game.refusal({ type: 'endGame', winnerIds }, 'Ana'), game.refusal(name(winnerIds))]).toEqual([
    'forbidden',
    'notOver',
  ]);
  expect(winners(end(game, { winnerIds }))).toEqual(['Red']);
  expect([winnerIds, ['s9'], [...winnerIds, ...winnerIds]].map((ids) => game.refusal(name(ids)))).toEqual([
    'noChange',
    'noSuchSide',
    'badResult',
  ]);
  expect([winners(game.do(name([]))), winners(game.do(name(null)))]).toEqual([undefined, ['Blue']]);
  expect(winners(end(game.undo().undo().undo()))).toEqual(['Blue']);
});

test('of two sides, the one that concedes loses whatever the score', () => {
  const game = score(started(), { Red: 9 });
  expect(game.refusal(concede(game, 'Red'), 'Bo')).toBe('forbidden');
  expect(winners(game.do(concede(game, 'Red'), 'Ana'))).toEqual(['Blue']);
  expect(game.undo().view).toMatchObject({ phase: 'initiative', result: { headline: 'Victory for Red' } });
});

test('of three sides, one that concedes leaves the table and cannot win, and the rest play on', () => {
  const game = started({ red: [0, 1], blue: [1], green: [1] }).bring('Ana', lance('Line', 'Lantern'));
  score(game, { Red: 9, Green: 1 }).initiative(4, 6, 9).do(concede(game, 'Red'));
  expect([game.up, game.unit('Lantern').withdrawn, game.players.map(({ lances }) => lances)]).toEqual([
    'Cy',
    true,
    [0, 0, 1, 1],
  ]);
  expect(game.refusal(concede(game, 'Red'))).toBe('noChange');
  expect(winners(end(game.fork()))).toEqual(['Green']);
  expect(report(game.do(concede(game, 'Green'))).ending).toMatchObject({
    headline: 'Victory for Blue',
    text: 'Red and Green conceded.',
  });
});

test('a secret objective counts only once its own side or the host has shown it', () => {
  const secret = { kind: 'scan', points: 3, side: 1, secret: true };
  const game = fight({
    objectives: [
      { ...secret, name: 'the vault' },
      { ...secret, name: 'the decoy' },
    ],
  });
  score(game.round().count('vault', 'Blue', 1), { Red: 1 });
  for (const kept of [end(game.fork()), end(game.fork(), { reveal: true }, 'Ana')]) {
    expect(winners(kept)).toEqual(['Red']);
    expect(JSON.stringify([report(kept), kept.viewAs('Ana')])).not.toMatch(/vault|decoy/);
  }
  expect(winners(end(game, { reveal: true }))).toEqual(['Blue']);
  expect(JSON.stringify(report(game))).not.toContain('decoy');
  expect(JSON.stringify([report(game.undo()), game.log('Ana'), game.viewAs('Ana')])).not.toContain('vault');
});

test('a winner under cover is named by its cover', () => {
  const game = end(score(started(undefined, { secrets: { blue: 'Herons' } }), { Blue: 1 }));
  expect(report(game).ending.headline).toBe('Victory for Blue');
  expect(JSON.stringify(report(game))).not.toContain('Herons');
});

test('the unit and the moment come from the attacks that stand, or from the table', () => {
  const frail = (name, basePoints) => card(name, { armor: 1, structure: 1, basePoints });
  const game = battle({ red: [0], blue: [0] })
    .bring('Ana', lance('Line', 'Lantern', 'Kiln'))
    .bring('Bo', lance('Wall', frail('Gnat', 10), frail('Warden', 50)))
    .toCombat()
    .attack('Lantern', 'Gnat', { toHit: 11 }, { range: 'short' })
    .attack('Kiln', 'Warden', { toHit: 11 }, { range: 'short' });
  const picks = (each) => ['unit', 'moment'].map((of) => report(each).ending[of].title);
  expect(picks(end(game.fork().toEnd()))[1]).toBe('Kiln (A2) destroyed Warden (B2)');
  end(score(game.undo().toEnd(), { Red: 1 }));
  expect(picks(game)).toEqual(['Lantern (A1)', 'Lantern (A1) destroyed Gnat (B1)']);
  expect(picks(game.do({ type: 'nameHighlight', of: 'unit', text: 'The old Kiln' }))[0]).toBe('The old Kiln');
});

test('on paper the moment is the turn of the score, or else the heaviest loss', () => {
  const comeback = score(score(fight({}).round(), { Red: 2 }).round(), { Blue: 5 }).round();
  expect(report(end(comeback)).ending).toMatchObject({
    unit: null,
    moment: { title: 'Blue came from behind', detail: '5 to 2', round: 2 },
  });
  const rout = fight({}, { red: [3], blue: [2] })
    .round()
    .edit('changeLances', 'Ana', { by: -1 })
    .round();
  expect(report(end(rout.edit('changeLances', 'Ana', { by: -2 }))).ending.moment).toMatchObject({
    title: 'Red lost 2 lances',
    round: 2,
  });
});

test('a side with only a reserve left is not beaten, once the ending may tell of it', () => {
  const game = battle({ red: [1], blue: [0] }).bring('Bo', lance('Wall', 'Gnat'), lance('Relief', 'Warden'));
  game
    .do({ type: 'editLance', lanceId: game.players[1].force[1].id, reserve: true })
    .do({ type: 'startGame' });
  score(game, { Blue: 3 }).do({ type: 'withdrawUnit', unitId: game.unit('Gnat').id });
  expect(winners(end(game.fork(), { reveal: true }, 'Ana'))).toEqual(['Red']);
  expect(winners(end(game, { reveal: true }))).toEqual(['Blue']);
  expect(JSON.stringify([report(game), game.viewAs('Ana')])).not.toContain('Warden');
  expect(game.undo().viewAs('Ana').result.headline).toBe('Victory for Red');
});

test('a side is in the battle until the End Phase of the round in which its last lances are due', () => {
  const game = fight({ arrivals: [{ side: 1, round: 2, name: 'Relief' }] }).round();
  expect(game.edit('setLances', 'Bo', { lances: 0 }).nextRound().verdict).toBeUndefined();
  expect(game.round().verdict).toBe('Red by lastSide');
});
