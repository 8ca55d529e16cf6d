import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TERRAINS } from '../../rules/fire/terrain.ts';
import { scenarioOf } from '../scenario/data.ts';
import { battle } from '../testing/battle.ts';
import { lance } from '../testing/cards.ts';
import { runs } from '../testing/randomGame.ts';
import { changes, inWoods, light, piece, ref, settle, stalker, UNITS } from '../testing/woods.ts';
import { forecastOf } from './fires.ts';
import { outlookOf } from './outlook.ts';

test('light woods lit in round 1 burn out in round 3, and their smoke goes in round 5', () => {
  const game = light(inWoods(), 'Woods 1');
  expect(game.lastLine).toBe('Woods 1 caught fire (needed 6, rolled 12)');
  const rounds = [1, 2, 3, 4, 5].map(() =>
    changes(settle(game.view.phase === 'end' ? game.toCombat() : game, { dissipation: 2 })).join(),
  );
  expect(rounds).toEqual([
    'Woods 1: place light smoke over it',
    'Woods 1: extend the smoke to 2" north-east',
    'Woods 1: burnt out, now rough; extend the smoke to 4" north-east',
    'Woods 1: extend the smoke to 6" north-east',
    'Woods 1: remove the smoke',
  ]);
  expect(piece(game, 'Woods 1')).toMatchObject({ terrain: 'rough', tf: 0, fire: null });
  expect(game.toCombat().toEnd().view.end.fireOwed).toBe(false);
});

test('a shot at terrain damages it and rolls for the fire, as one action', () => {
  const game = inWoods();
  const target = ref(game, 'Woods 2');
  game.do({ ...game.shot('Kiln', target), ignite: { piece: target, dice: 4 } });
  expect(game.lastLine).toBe(
    'Kiln (A1) hit Woods 2 for 5 (needed 0); TF 4 left; Woods 2 caught fire (needed 4, rolled 4)',
  );
  expect(piece(game.undo(), 'Woods 2')).toMatchObject({ tf: 9, fire: null });
});

test("the log says when the roll for a fire was the phone's", () => {
  expect(light(inWoods(), 'Woods 1', { byApp: true }).lastLine).toContain('rolled 12, app dice');
});

test('a near miss on partial cover may light the cover, and a wide one may not', () => {
  const game = inWoods();
  const shot = (toHit) => ({
    ...game.shot(stalker(game), 'Kiln', { toHit }, { partialCover: true, damageValue: 2 }),
    ignite: { piece: { terrain: 'lightBuilding' }, dice: 10 },
  });
  expect(game.refusal(shot(3))).toBe('noAccident');
  expect(game.do(shot(5)).lastLine).toContain('Building 1 caught fire by accident (needed 10, rolled 10)');
});

test('the weather counts in attacks and ignition, but only with fire on', () => {
  const game = inWoods(3).do({ type: 'setWeather', conditions: ['rain'] });
  expect(game.attack('Kiln', stalker(game), { toHit: 2 }).lastLine).toContain('needed 6');
  expect(light(game, 'Woods 1').lastLine).toContain('needed 9');
  game.do({ type: 'setSettings', fire: false });
  expect(game.attack('Barrow', stalker(game), { toHit: 2 }).lastLine).toContain('needed 4');
  expect(game.refusal({ type: 'placeSmoke', launcherDamage: 2 })).toBe('fireOff');
});

test('a fire spreads downwind from its second round, until the wind turns', () => {
  const game = light(inWoods(), 'Woods 1');
  game.do({
    type: 'setDownwind',
    fireId: piece(game, 'Woods 1').id,
    piece: ref(game, 'Woods 2'),
    gapInches: 0,
  });
  settle(game).toCombat();
  expect(changes(settle(game.fork(), { spread: 7 }))).toContain('Woods 2: place a fire marker');
  game.do({ type: 'setWeather', wind: { direction: 'south', force: 1 } });
  expect(piece(settle(game), 'Woods 2').fire).toBeNull();
});

test("fire heats a 'Mech, damages a tank, and tells a paper player what to mark", () => {
  const game = settle(light(inWoods(0), 'Woods 1')).toCombat();
  const moves = ['Kiln', 'Barrow'].map((name) => ({
    unitId: game.unit(name).id,
    move: { mode: 'ground', inFire: { path: 'crossed' } },
  }));
  game
    .do({ type: 'markMoves', round: 2, moves })
    .do({ type: 'markInFire', round: 2, ...stalker(game), path: 'stayed' });
  settle(game, { motive: 9 });
  expect(game.unit('Kiln').condition.heat).toBe(1);
  expect(game.unit('Barrow').condition).toMatchObject({ lostArmor: 1, effects: ['motiveMinor'] });
  expect(Object.values(game.view.notices)).toEqual([
    {
      playerId: game.player('Bo').id,
      text: "Bo's Stalker, in fire: Add 1 heat.",
      facts: {
        key: 'toMark',
        unit: "Bo's Stalker",
        cause: { key: 'fire' },
        marks: [{ key: 'heat', points: 1, inEndPhase: false }],
      },
    },
  ]);
  expect([game.undo().unit('Kiln').condition.heat, game.view.end.fireOwed]).toEqual([0, true]);
});

test("a card's outlook counts fire until it has been worked out, but not one lit in this round", () => {
  const game = light(settle(light(inWoods(0), 'Woods 1')).toCombat(), 'Woods 2');
  const moves = Object.entries({ Kiln: 'Woods 1', Barrow: 'Woods 1', Tender: 'Woods 2' }).map(
    ([name, label]) => ({
      unitId: game.unit(name).id,
      move: { mode: 'ground', inFire: { path: 'crossed', ...ref(game, label) } },
    }),
  );
  const firing = { condition: { heat: 3 }, combat: { attacks: 1, fired: true } };
  game
    .do({ type: 'markMoves', round: 2, moves })
    .do({ type: 'correctUnit', unitId: moves[0].unitId, ...firing });
  const coming = () =>
    ['Kiln', 'Barrow', 'Tender'].map((name) => outlookOf(game.view, game.unit(name)).changes);
  const due = [['1 heat from fire', 'Shuts down'], ['1 damage from fire'], []];
  expect(coming()).toEqual(due);
  game.toEnd();
  expect(coming()).toEqual(due);
  settle(game, { motive: 2 });
  expect(coming()).toEqual([[], [], []]);
  expect([game.unit('Kiln').changes, game.unit('Tender').condition.lostArmor]).toEqual([due[0], 0]);
});

test('infantry on cards and on paper fight a fire together', () => {
  const game = light(inWoods(0), 'Woods 2');
  const fight = (crew) => ({ type: 'fightFire', round: 1, ...ref(game, 'Woods 2'), crew });
  expect(game.refusal(fight({ unitId: game.unit('Kiln').id }))).toBe('noFirefighters');
  game
    .do(fight({ unitId: game.unit('Pickets').id }))
    .do(fight({ playerId: game.player('Bo').id, kind: 'infantry', units: 2 }));
  expect(piece(settle(game.fork(), { firefighting: 7 }), 'Woods 2').tf).toBe(7);
  expect(piece(settle(game, { firefighting: 8 }), 'Woods 2')).toMatchObject({ tf: 9, fire: null });
});

test.each([
  [
    'its crew is called off',
    (game) => ({ type: 'removeFromField', itemId: Object.keys(game.view.field.crews)[0] }),
  ],
  ['the piece is removed', (game) => ({ type: 'removeFromField', itemId: piece(game, 'Woods 2').id })],
  ['a scenario is laid out', (game) => ({ type: 'loadScenario', scenario: scenarioOf(game.view) })],
])('a card that fights a fire has its attack back when %s', (_, callOff) => {
  const game = light(inWoods(0), 'Woods 2');
  game.do({
    type: 'fightFire',
    round: 1,
    ...ref(game, 'Woods 2'),
    crew: { unitId: game.unit('Pickets').id },
  });
  expect(game.unit('Pickets').combat.attacks).toBe(1);
  game.do(callOff(game));
  expect([game.unit('Pickets').combat.attacks, game.view.field.crews]).toEqual([0, {}]);
  expect(game.fork().refusal({ type: 'editLance', lanceId: game.lance('Hammer').id, reserve: true })).toBe(
    'accepted',
  );
  expect(game.undo().unit('Pickets').combat.attacks).toBe(1);
});

test('a wreck clears no woods, and the log remarks on a unit that has had its attack', () => {
  const game = inWoods(0);
  const unitId = game.unit('Tender').id;
  const clear = { type: 'clearWoods', round: 1, unitId, piece: ref(game, 'Woods 2') };
  expect(game.do(clear).do(clear).lastLine).toBe(
    'Tender (A4) cut into Woods 2; it has also attacked in this round; TF 3 left',
  );
  game.do({ type: 'correctUnit', unitId, condition: { effects: ['destroyed'] } });
  expect(game.refusal(clear)).toBe('destroyed');
});

test('an FF unit finds it easier in each further round', () => {
  const game = light(inWoods(0), 'Woods 2');
  const fight = () =>
    game.do({
      type: 'fightFire',
      round: game.view.round,
      ...ref(game, 'Woods 2'),
      crew: { unitId: game.unit('Tender').id },
    });
  expect(piece(settle(fight(), { firefighting: 7 }), 'Woods 2').fire.outRound).toBeNull();
  game.toCombat();
  expect(piece(settle(fight(), { firefighting: 7, dissipation: 2 }), 'Woods 2').fire.outRound).toBe(2);
});

test('an area attack of 4 puts a fire out, but not one that inferno lit', () => {
  const game = light(light(inWoods(), 'Woods 2'), 'Woods 1', { inferno: true });
  expect(game.refusal({ type: 'blastFire', ...ref(game, 'Woods 1'), damage: 9 })).toBe('inferno');
  game.attack(stalker(game), ref(game, 'Woods 2'), {}, { areaEffect: true, damageValue: 4 });
  expect([game.lastLine, piece(game, 'Woods 2').fire]).toEqual([
    expect.stringContaining('the blast puts the fire out'),
    null,
  ]);
});

test('a smoke round drifts, and a round that ends unattended is rolled by the app', () => {
  const game = inWoods(2).do({ type: 'placeSmoke', launcherDamage: 3 }).toEnd();
  game.dice = [1, 1];
  expect(game.nextRound().lastLine).toBe(
    'Round 2 began; fire and smoke were worked out (Smoke 1 dissipation 2, app dice); Smoke 1: move the cloud 4" north-east',
  );
  expect(changes(game)).toEqual(['Smoke 1: move the cloud 4" north-east']);
});

test('a dish takes damage straight off its CF, with fire off', () => {
  const game = battle({ red: [1], blue: [1] })
    .bring('Ana', lance('Hammer', UNITS[1]))
    .toCombat();
  game.do({ type: 'addPieces', pieces: [{ terrain: null, label: 'Dish', sideId: game.side('Blue').id }] });
  expect(game.attack('Barrow', ref(game, 'Dish')).lastLine).toBe(
    'Barrow (A1) hit Dish for 2 (needed 0); CF 58 left',
  );
  expect(game.do({ type: 'damagePiece', ...ref(game, 'Dish'), damage: 70 }).lastLine).toBe(
    'Dish took 70 damage; Dish is destroyed',
  );
});

test('SAW takes 3 off woods in place of an attack', () => {
  const game = inWoods();
  const cut = (name) => ({
    type: 'clearWoods',
    round: 1,
    unitId: game.unit(name).id,
    piece: ref(game, 'Woods 1'),
  });
  expect(game.refusal(cut('Kiln'))).toBe('noTools');
  expect([piece(game.do(cut('Tender')), 'Woods 1').tf, game.unit('Tender').combat.attacks]).toEqual([2, 1]);
});

test('nonsense is refused with a reason', () => {
  const game = inWoods();
  expect(game.attempt({ type: 'editPiece', ...ref(game, 'Woods 1'), tf: -1 }).message).toBe(
    'tf: must be a TF or CF from 0 to 999',
  );
  expect(
    game.attempt({ type: 'ignite', piece: { terrain: 'water' }, deliberate: true, dice: 12 }).message,
  ).toMatch(/only inferno/);
  expect(game.refusal({ type: 'addPieces', pieces: Array(199).fill({ terrain: 'clear' }) })).toBe('limit');
  expect(Object.keys(game.view.field.pieces)).toHaveLength(2);
});

test('a saved scenario lays the field out again as it was placed', () => {
  const game = inWoods(2, { roundLimit: 6 }).do({
    type: 'editScenario',
    notes: 'Hold the dish.\r\nThen leave.',
  });
  game.do({
    type: 'addPieces',
    pieces: [{ terrain: null, tf: 40, sideId: game.side('Blue').id, at: { x: 10, y: 20 } }],
  });
  const scenario = scenarioOf(game.view);
  game.do({ type: 'damagePiece', ...ref(game, 'Woods 1'), damage: 5 });
  expect(scenarioOf(game.view)).toEqual(scenario);
  const again = battle({ gold: [1], green: [1] }).do({ type: 'loadScenario', scenario });
  expect(scenarioOf(again.view)).toEqual(scenario);
  expect([again.view.field.notes, piece(again, 'Objective 1').sideId]).toEqual([
    'Hold the dish.\nThen leave.',
    again.side('Green').id,
  ]);
});

test('in a game, the forecast before lighting is what then happens, and every fire ends', () => {
  const fires = fc.record({
    terrain: fc.constantFrom(...TERRAINS.filter((terrain) => terrain !== 'rapids')),
    tf: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
    force: fc.nat(4),
    late: fc.boolean(),
  });
  const check = ({ terrain, tf, force, late }) => {
    const game = inWoods(force, { rules: { dissipationRolls: 'off' } }).do({
      type: 'addPieces',
      pieces: [{ terrain, tf, label: 'It' }],
    });
    if (late) settle(game.do({ type: 'placeSmoke', launcherDamage: 1 }));
    const { outRound, smokeGoneRound, leaves } = forecastOf(game.view, piece(game, 'It'));
    light(game, 'It', { inferno: true });
    const seen = { outRound: 0, smokeGoneRound: 0 };
    while (piece(game, 'It').fire && game.view.round < 30) {
      settle(game.view.phase === 'end' ? game.toCombat() : game);
      seen.outRound ||= piece(game, 'It').fire?.outRound ?? 0;
      seen.smokeGoneRound = game.view.round;
    }
    expect({ ...seen, leaves: piece(game, 'It').terrain }).toEqual({ outRound, smokeGoneRound, leaves });
  };
  fc.assert(fc.property(fires, check), runs(40));
});

test('a shot at terrain that is not on the field yet adds it, lights it, and is one Undo', () => {
  const game = inWoods();
  const before = game.view.field;
  const target = { terrain: 'heavyJungle' };
  game.do({ ...game.shot('Barrow', target, { toHit: 7 }), ignite: { dice: 9 } });
  expect(game.lastLine).toMatch(/^Barrow \(A2\) hit Jungle 1 for 2 .*TF 8 left; Jungle 1 caught fire/);
  expect(game.undo().view.field).toEqual(before);
  expect(game.attempt({ ...game.shot('Barrow', stalker(game), { toHit: 7 }), ignite: {} }).message).toMatch(
    /say what may catch fire/,
  );
});

test('a wind that turns names the trails that swing round with it', () => {
  const game = settle(settle(light(inWoods(), 'Woods 2')).toCombat(), { dissipation: 2 }).toCombat();
  expect(game.fork().do({ type: 'setWeather', wind: { direction: 'south', force: 1 } }).lastLine).toContain(
    'swing the smoke of Woods 2 to the south',
  );
  game.do({ type: 'setSettings', shiftingWind: true });
  expect(changes(settle(game, { dissipation: 2, windDirection: 4, windForce: 3 }))).toEqual([
    'Woods 2: swing the smoke to 4" south',
    'Wind: now force 1, blowing south',
  ]);
});
