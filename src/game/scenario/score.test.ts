import { expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { card, lance } from '../testing/cards.ts';
import { fight } from '../testing/scenarioBattle.ts';
import { BLANK_SCENARIO, scenarioOf, withSidesSwapped } from './data.ts';

const dishes = ['North', 'South', 'East'].map((label) => ({ label, terrain: null, tf: 10, side: 1 }));
const hill = { kind: 'hold', name: 'the hill', points: 2 };
const wreck = (game, name) =>
  game.do({ type: 'correctUnit', unitId: game.unit(name).id, condition: { effects: ['destroyed'] } });
const askedOf = (game) => game.view.scenario.objectives[0].askedIds.map((id) => game.view.order.indexOf(id));

test('destroy and protect follow the pieces, through an Undo, a corrected CF and a cleared ruin', () => {
  const game = fight({
    pieces: dishes,
    objectives: [
      { kind: 'destroy', name: 'the dishes', points: 3, side: 0, pieces: [0, 1, 2], winsAt: 3 },
      { kind: 'protect', name: 'the dishes', points: 2, side: 1, pieces: [0, 1, 2] },
    ],
  }).combat();
  expect(game.damage('North', 9).score).toEqual([0, 6]);
  expect(game.damage('North', 1).damage('South', 12).score).toEqual([6, 2]);
  expect(game.undo().score).toEqual([3, 4]);
  game.redo().do({ type: 'editPiece', pieceId: game.piece('South').id, tf: 4 });
  expect(game.score).toEqual([3, 4]);
  expect(game.do({ type: 'removeFromField', itemId: game.piece('North').id }).score).toEqual([3, 4]);
  expect(game.damage('South', 4).verdict).toBeUndefined();
  expect([game.damage('East', 10).score, game.verdict]).toEqual([[9, 0], 'Red by objective']);
});

test("a hold defaults to last round's answer, and one round can be corrected alone", () => {
  const game = fight({ objectives: [hill] }).round();
  expect(game.score).toEqual([0, 0]);
  expect(game.hold('hill', 'Red').lastLine).toBe('Red held the hill in round 1; the score is Red 2, Blue 0');
  expect(game.combat().score).toEqual([2, 0]);
  expect(game.toEnd().round().score).toEqual([6, 0]);
  expect(game.hold('hill', 'Blue').score).toEqual([4, 2]);
  expect(game.undo().score).toEqual([6, 0]);
  expect(game.hold('hill', null, 2).round().score).toEqual([6, 0]);
  expect(game.do({ type: 'endGame' }).hold('hill', 'Blue', 1).score).toEqual([4, 2]);
  const points = battleReport(game.game, game.now).rounds.map(({ sides }) => sides[0].victoryPoints);
  expect(points.at(-1)).toBe(4);
});

test('an answer for a round to come, or one that is there already, is refused', () => {
  const game = fight({ objectives: [hill] })
    .round()
    .hold('hill', 'Red')
    .combat();
  const answer = {
    type: 'holdObjective',
    objectiveId: game.objective('hill').id,
    sideId: game.side('Red').id,
  };
  expect([1, 2].map((round) => game.refusal({ ...answer, round }))).toEqual(['noChange', 'wrongMoment']);
});

test('a hold at the end scores once, and is not enough to win on points before then', () => {
  const game = fight({
    objectives: [{ ...hill, points: 5, atEnd: true }],
    roundLimit: 3,
    victory: { points: 5 },
  });
  expect([game.round().hold('hill', 'Red').round().score, game.verdict]).toEqual([[5, 0], undefined]);
  expect([game.round().hold('hill', 'Blue').score, game.verdict]).toEqual([[0, 5], 'Blue by roundLimit']);
  expect(game.undo().verdict).toBe('Red by roundLimit');
});

test.each(['carry', 'scan', 'leave'])('%s is counted by the table, up to its most', (kind) => {
  const game = fight({ objectives: [{ kind, name: 'it', points: 4, side: 0, most: 3 }] }).round();
  expect(game.count('it', 'Red', 1).count('it', 'Red', 1).round().score).toEqual([8, 0]);
  expect(game.count('it', 'Red', 1).score).toEqual([12, 0]);
  const more = {
    type: 'countObjective',
    objectiveId: game.objective('it').id,
    sideId: game.side('Red').id,
    by: 1,
  };
  const refusals = [more, { ...more, by: -4 }, { ...more, sideId: game.side('Blue').id }];
  expect(refusals.map((command) => game.refusal(command))).toEqual(['limit', 'tooFew', 'notOpen']);
  expect(game.undo().score).toEqual([8, 0]);
  expect(game.count('it', 'Red', -1).score).toEqual([4, 0]);
});

test('a commander on paper is asked about', () => {
  const game = fight({ objectives: [{ kind: 'commander', points: 10 }] }).round();
  expect([askedOf(game), game.count('commander', 'Blue', 1).score]).toEqual([
    [0, 1],
    [0, 10],
  ]);
  expect(game.undo().score).toEqual([0, 0]);
  expect(game.redo().count('commander', 'Blue', -1).score).toEqual([0, 0]);
});

test('a commander on a card counts by itself, and is not asked about once its wreck is cleared away', () => {
  const game = fight({ objectives: [{ kind: 'commander', points: 10, side: 0 }] });
  game
    .bring('Bo', lance('Anvil', 'Kiln', 'Tongs'))
    .do({ type: 'editUnit', unitId: game.unit('Kiln').id, commander: true });
  expect(wreck(game.round(), 'Tongs').score).toEqual([0, 0]);
  expect(wreck(game, 'Kiln').score).toEqual([10, 0]);
  expect(game.undo().score).toEqual([0, 0]);
  game.redo().do({ type: 'removeUnit', unitId: game.unit('Kiln').id });
  expect([game.score, askedOf(game)]).toEqual([[10, 0], []]);
});

test('kills by type come from cards by themselves, and from paper by the table', () => {
  const game = fight({ objectives: [{ kind: 'kills', points: 1 }] });
  game.bring('Bo', lance('Anvil', 'Kiln', card('Barrow', { type: 'CV' }), 'Tongs', 'Relic'));
  wreck(game, 'Relic').round();
  expect([askedOf(game), game.score]).toEqual([[1], [0, 0]]);
  expect(wreck(wreck(game, 'Kiln'), 'Barrow').score).toEqual([8, 0]);
  expect(game.undo().score).toEqual([5, 0]);
  expect(game.do({ type: 'removeUnit', unitId: game.unit('Kiln').id }).score).toEqual([5, 0]);
  expect(game.count('enemy', 'Blue', 2, 'BM').count('enemy', 'Blue', 1, 'CI').score).toEqual([5, 11]);
  expect(game.count('enemy', 'Blue', -1, 'BM').score).toEqual([5, 6]);
});

test('kills by points count the PV at Skill 4, once the End Phase has destroyed the unit', () => {
  const game = fight({ objectives: [{ kind: 'kills', value: 'points', points: 1 }] });
  game.bring('Bo', lance('Anvil', card('Kiln', { basePoints: 31, skill: 2 }), 'Tongs')).combat();
  game.do({ type: 'takeDamage', unitId: game.unit('Kiln').id, damage: 9 });
  expect([game.score, game.toEnd().score]).toEqual([
    [0, 0],
    [31, 0],
  ]);
  expect(game.count('enemy', 'Blue', 44).count('enemy', 'Blue', -4).score).toEqual([31, 40]);
  expect(game.undo().score).toEqual([31, 44]);
  game.do({
    type: 'correctUnit',
    unitId: game.unit('Kiln').id,
    condition: { lostStructure: 2, effects: [] },
  });
  expect(game.score).toEqual([0, 44]);
});

test('among three sides a kill goes to the one that made it', () => {
  const game = fight({ objectives: [{ kind: 'kills', points: 1 }] }, { red: [1], blue: [1], green: [1] });
  game
    .bring('Bo', lance('Anvil', card('Thimble', { armor: 0, structure: 1 })))
    .bring('Cy', lance('Maul', 'Mallet'));
  expect(game.combat().attack('Mallet', 'Thimble', { toHit: 11 }, { inches: 3 }).toEnd().score).toEqual([
    0, 0, 5,
  ]);
});

test('among three sides a passenger goes to the side that destroyed its carrier', () => {
  const game = fight({ objectives: [{ kind: 'kills', points: 1 }] }, { red: [1], blue: [1], green: [1] });
  const barrow = card('Barrow', { type: 'CV', move: '8"t', armor: 0, structure: 1, specials: ['IT4'] });
  game.bring('Bo', lance('Anvil', barrow, card('Burrs', { type: 'BA', specials: ['CAR4'] })));
  game.do({ type: 'setAboard', unitId: game.unit('Burrs').id, carrierId: game.unit('Barrow').id });
  game.bring('Cy', lance('Maul', 'Mallet')).combat().attack('Mallet', 'Barrow', { toHit: 11 }, { inches: 3 });
  expect(game.toEnd().score).toEqual([0, 0, 5]);
});

test('the score shows its parts, with the points that were given by hand', () => {
  const game = fight({ objectives: [hill, { kind: 'leave', edge: 'north', points: 1 }] }).round();
  const sideId = game.side('Red').id;
  game
    .hold('hill', 'Red')
    .round()
    .count('north', 'Red', 3)
    .do({ type: 'changeVictoryPoints', sideId, by: -2 });
  expect(game.lastLine).toBe('Red has -2 victory points given by hand (was 0); the score is Red 5, Blue 0');
  expect(game.viewAs('watcher').scenario.scores[sideId]).toMatchObject({
    total: 5,
    parts: [
      { label: 'Hold the hill', count: 2, value: 4 },
      { label: 'Get units off the north edge', count: 3, value: 3 },
      { label: 'Given by hand', value: -2 },
    ],
  });
  expect(battleReport(game.game, game.now).rounds.map(({ sides }) => sides[0].victoryPoints)).toEqual([
    0, 2, 5,
  ]);
});

test('a secret objective is drawn by lot, is seen by its side alone, and scores once it is revealed', () => {
  const secret = { kind: 'destroy', name: 'the live dish', points: 7, side: 0, pieces: [0, 1, 2] };
  const game = fight(
    { pieces: dishes, objectives: [{ ...secret, secret: true, drawOne: true }] },
    undefined,
    [5, 2],
  );
  game.combat().damage('North', 10).damage('South', 10);
  expect(game.viewAs('Ana').scenario.objectives).toMatchObject([{ secret: true, worth: { value: 7 } }]);
  expect([game.viewAs('Bo').scenario, game.score]).toEqual([undefined, [0, 0]]);
  const reveal = {
    type: 'revealObjective',
    sideId: game.side('Red').id,
    objectiveId: game.objective('live').id,
  };
  expect(game.refusal({ ...reveal, sideId: game.side('Blue').id }, 'Bo')).toBe('noSuchObjective');
  expect(game.do(reveal, 'Ana').viewAs('Bo').scenario.scores[game.side('Red').id].total).toBe(7);
  expect(game.refusal({ type: 'undo', seq: game.view.seq }, 'Bo')).toBe('forbidden');
  expect(JSON.stringify([game.undo().log('Bo'), game.viewAs('Bo')])).not.toContain('live dish');
});

test('another side can neither give a side a secret objective, nor take one away with a new scenario', () => {
  const objectives = [{ ...hill, side: 0, secret: true }];
  const game = fight({ objectives });
  expect(game.refusal({ type: 'loadScenario', scenario: { ...BLANK_SCENARIO, objectives } }, 'Bo')).toBe(
    'forbidden',
  );
  expect(
    game.do({ type: 'loadScenario', scenario: BLANK_SCENARIO }, 'Bo').view.scenario.objectives,
  ).toHaveLength(1);
  expect(game.do({ type: 'loadScenario', scenario: BLANK_SCENARIO }).view.scenario).toBeUndefined();
});

test('new terms keep the answers', () => {
  const game = fight({ objectives: [hill] })
    .round()
    .hold('hill', 'Blue');
  const edit = { type: 'editObjective', objectiveId: game.objective('hill').id };
  expect(game.do({ ...edit, objective: { ...hill, points: 5 } }).score).toEqual([0, 5]);
  expect(game.refusal({ ...edit, objective: { kind: 'scan', points: 1 } })).toBe('otherObjective');
});

test.each([
  [{}, 'Red by lastSide'],
  [{ victory: { lastSide: false } }, 'Blue by lastSide'],
  [{ victory: { points: 2 } }, 'Blue by points'],
  [{ arrivals: [{ side: 1, round: 3, name: 'Relief' }] }, undefined],
])('with %j, a side that leads and is wiped out gives: %s', (terms, verdict) => {
  const game = fight({ objectives: [hill], ...terms })
    .round()
    .hold('hill', 'Blue');
  expect(game.edit('setLances', 'Bo', { lances: 0 }).verdict).toBe(verdict);
});

test('equal scores at the round limit are a draw, and so is the fall of both sides', () => {
  const game = fight({ roundLimit: 2 }).round();
  expect([game.verdict, game.combat().verdict]).toEqual([undefined, undefined]);
  expect(game.toEnd().verdict).toBe('Red and Blue by roundLimit');
  game.edit('setLances', 'Ana', { lances: 0 }).edit('setLances', 'Bo', { lances: 0 });
  expect(game.verdict).toBe('Red and Blue by nobodyLeft');
});

test('a scenario comes back out of a game as it went in, and can change sides', () => {
  const scenario = {
    title: 'Dishes',
    sides: [
      { name: 'Raiders', briefing: 'Go.', edge: 'south', zones: [{ x: 0, y: 0, width: 72, depth: 8 }] },
      { name: 'Guards' },
    ],
    deploys: true,
    pieces: dishes,
    objectives: [hill, { kind: 'destroy', points: 1, side: 0, pieces: [2, 0], secret: true }],
    arrivals: [{ side: 1, round: 3, name: 'Relief', edge: 'east' }],
    victory: { points: 9, lastSide: false },
  };
  const back = scenarioOf(fight(scenario).round().hold('hill', 'Red').view);
  expect(back).toMatchObject(scenario);
  const { view } = fight(withSidesSwapped(back));
  const [red, blue] = view.order;
  expect(view.scenario.plan).toMatchObject({
    roles: { [blue]: { name: 'Raiders' } },
    arrivals: [{ sideId: red }],
  });
  expect(view.scenario.objectives[1].sideId).toBe(blue);
});

test('of several cards marked Commander, only the table knows which leads the side', () => {
  const game = fight({ objectives: [{ kind: 'commander', points: 10, side: 0, winsAt: 1 }] });
  game.bring('Bo', lance('Anvil', 'Kiln', 'Tongs'));
  for (const name of ['Kiln', 'Tongs'])
    game.do({ type: 'editUnit', unitId: game.unit(name).id, commander: true });
  expect([wreck(game.round(), 'Tongs').score, game.verdict, askedOf(game)]).toEqual([[0, 0], undefined, [0]]);
  expect(game.do({ type: 'removeUnit', unitId: game.unit('Tongs').id }).score).toEqual([0, 0]);
  expect(game.count('commander', 'Red', 1).verdict).toBe('Red by objective');
});

test('among three sides an abandoned card goes to the last enemy that damaged it', () => {
  const game = fight({ objectives: [{ kind: 'kills', points: 1 }] }, { red: [1], blue: [1], green: [1] });
  game.bring('Bo', lance('Anvil', card('Thimble', { armor: 9 }))).bring('Cy', lance('Maul', 'Mallet'));
  game.combat().attack('Mallet', 'Thimble', { toHit: 11 }, { inches: 3 }).toEnd();
  expect([game.score, wreck(game, 'Thimble').score]).toEqual([
    [0, 0, 0],
    [0, 0, 5],
  ]);
});

test('a card scores as it leaves by an edge, once, and no longer when it is returned', () => {
  const game = fight({ objectives: [{ kind: 'leave', points: 5, side: 0, edge: 'east' }] });
  game
    .bring('Ana', lance('Column', 'Kiln', 'Tongs', 'Relic'))
    .bring('Bo', lance('Cordon', 'Mallet'))
    .round();
  const objectiveId = game.objective('east').id;
  const withdraw = (name) => ({ type: 'withdrawUnit', unitId: game.unit(name).id });
  const leave = (name) => ({ ...withdraw(name), objectiveId });
  expect(game.do(leave('Kiln')).lastLine).toBe('Kiln (A1) left by the east edge; the score is Red 5, Blue 0');
  expect(game.unit('Kiln').withdrawn).toBe(true);
  expect(['Kiln', 'Mallet'].map((name) => game.refusal(leave(name)))).toEqual([
    'noChange',
    'noSuchObjective',
  ]);
  expect([game.do(withdraw('Tongs')).score, game.do(leave('Tongs')).score]).toEqual([
    [5, 0],
    [10, 0],
  ]);
  expect([game.undo().score, game.count('east', 'Red', 1).score]).toEqual([
    [5, 0],
    [10, 0],
  ]);
  expect(
    game.fork().do({ type: 'removeUnit', unitId: game.unit('Kiln').id }).view.scenario.scores[
      game.side('Red').id
    ].total,
  ).toBe(10);
  expect(game.do({ type: 'returnUnit', unitId: game.unit('Kiln').id }).score).toEqual([5, 0]);
});

test('a side that has left the table no longer holds anything by default', () => {
  const game = fight({ objectives: [hill] }, { red: [1], blue: [1], green: [1] });
  game.round().hold('hill', 'Green').edit('setLances', 'Cy', { lances: 0 });
  const order = [game.side('Red').id, game.side('Blue').id];
  expect(game.nextRound().do({ type: 'pickOrder', round: 2, order }).toEnd().score).toEqual([0, 0, 2]);
});

test('kills stay when their owner leaves the game', () => {
  const game = fight({ objectives: [{ kind: 'kills', points: 1 }] }, { red: [1], blue: [1, 1] });
  wreck(game.bring('Bo', lance('Anvil', 'Kiln', 'Tongs')).round(), 'Kiln');
  expect(game.edit('removePlayer', 'Bo', { withLances: true }).score).toEqual([5, 0]);
});
