import { expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { card, lance } from '../testing/cards.ts';
import { bombardment, firing, onPaper, partyOf } from '../testing/guns.ts';

const texts = (notices) => Object.values(notices).map(({ text }) => text);
const pieces = (game) => Object.values(game.view.field.pieces);

test('a blast scatters onto a friend and a paper unit, as one action that one Undo takes back', () => {
  const game = bombardment().toCombat();
  const before = game.game.battle;
  game.do(firing(game, 'Ballista', { toHit: 6, scatter: 3 }, [['Lantern'], [onPaper(game)]]), 'Ana');
  expect(game.lastLine).toBe(
    `Ballista (A1) fired its Long Tom at a point: it scattered 6" south-east (needed 9, rolled 6); hit Lantern (A4) for 3; hit Cy's Stalker for 1`,
  );
  expect(game.unit('Lantern').pending.armor).toBe(3);
  expect(texts(game.view.notices)).toEqual([
    'Hit by Ballista (A1) for 3',
    expect.stringMatching(/^Cy's Stalker, hit by Ballista \(A1\): .*1 damage/),
  ]);
  expect(game.undo().game.battle).toEqual(before);
  expect(texts(game.view.rubOuts)).toEqual([expect.stringContaining('Rub out 1 damage')]);
});

test('the report credits one attack, with all its damage and kills', () => {
  const game = bombardment().toCombat();
  game.do(firing(game, 'Onager', { toHit: 9, critical: 5 }, [['Warden', 'Thimble']]));
  const { units, dice } = battleReport(game.game, game.now).combat;
  expect(units[0]).toMatchObject({
    name: 'Onager (A3)',
    attacks: 1,
    hits: 1,
    rolls: 1,
    damage: 10,
    kills: 1,
  });
  expect(dice.filter(({ rolled }) => rolled > 0)).toMatchObject([{ total: 9, rolled: 1 }]);
});

test('each unit owes its own rolls, which can be made later', () => {
  const game = bombardment().toCombat();
  game.do(firing(game, 'Ballista', { toHit: 9 }, [['Thimble', 'Mangonel']], { oweRest: true }));
  const owed = Object.entries(game.view.owedHits);
  expect(owed.map(([, hit]) => [hit.criticals, hit.motive])).toEqual([
    [1, false],
    [0, true],
  ]);
  game.do({ type: 'finishHit', hitId: owed[0][0], rolls: [{ purpose: 'critical', total: 6 }] });
  expect([game.unit('Thimble').pending.effects, Object.keys(game.view.owedHits)]).toEqual([
    ['weapon'],
    [owed[1][0]],
  ]);
});

test('an earlier attack on the same unit is undone alone, and the blast is worked out again', () => {
  const game = bombardment().toCombat().attack('Lantern', 'Warden', { toHit: 9 });
  game.do(firing(game, 'Ballista', { toHit: 9, critical: 6 }, [['Warden'], [onPaper(game)]]));
  expect(game.unit('Warden').pending).toMatchObject({ armor: 4, structure: 1, effects: ['weapon'] });
  game.toEnd().do({ type: 'undo', seq: game.seqOf('Lantern (A4) hit') });
  expect(game.unit('Warden').condition).toMatchObject({ lostArmor: 3, lostStructure: 0, effects: [] });
  expect([Object.values(game.view.artillery.batteries)[0].fired, game.view.rubOuts]).toEqual([1, {}]);
});

test('a blast is undone alone under a later attack on the same unit', () => {
  const game = bombardment().toCombat();
  game
    .do(firing(game, 'Ballista', { toHit: 9 }, [['Warden']]))
    .attack('Lantern', 'Warden', { toHit: 9, critical: 6 });
  game.do({ type: 'undo', seq: game.seqOf('fired its Long Tom') });
  expect([
    game.unit('Warden').pending.armor,
    game.unit('Warden').pending.effects,
    game.view.artillery,
  ]).toEqual([2, [], undefined]);
});

test('a natural 12 earns a critical roll only against the unit that was aimed at', () => {
  const game = bombardment().toCombat();
  const shot = firing(game, 'Ballista', { toHit: 12, critical: [6, 6] }, [['Warden', 'Lantern']]);
  shot.targets[0].aimedAt = true;
  expect(game.refusal(shot)).toBe('malformed');
  game.do({ ...shot, target: partyOf(game, 'Warden') });
  expect(['Warden', 'Lantern'].map((name) => game.unit(name).pending.effects)).toEqual([['weapon'], []]);
});

test('riders are hit with their carrier, and cannot be ticked themselves', () => {
  const riders = card('Burrs', {
    type: 'BA',
    size: 1,
    move: '6"j',
    armor: 2,
    structure: 2,
    specials: ['CAR4', 'XMEC'],
  });
  const game = bombardment().bring('Bo', lance('Foot', riders));
  game.do({ type: 'setAboard', unitId: game.unit('Burrs').id, carrierId: game.unit('Warden').id }).toCombat();
  expect(game.refusal(firing(game, 'Ballista', { toHit: 9 }, [['Burrs']]))).toBe('carried');
  game.do(firing(game, 'Ballista', { toHit: 9 }, [['Warden']]));
  expect([game.unit('Warden').pending, game.unit('Burrs').pending]).toMatchObject([
    { armor: 3 },
    { armor: 2, structure: 1 },
  ]);
});

test('a blast damages terrain and may light it, and one of 4 or more blows a fire out', () => {
  const game = bombardment({ fire: true }).toCombat();
  const shot = firing(game, 'Ballista', { toHit: 9 }, [[], [{ terrain: 'heavyWoods' }]]);
  expect(game.attempt(shot).message).toBe('One more roll is due: Ignition: Woods 1.');
  game.do({ ...shot, rolls: [...shot.rolls, { purpose: 'ignition', total: 12 }] });
  const [{ id: pieceId, fire, tf, start }] = pieces(game);
  expect([fire.outRound, start.tf - tf]).toEqual([null, 1]);
  game.do(firing(game, 'Quiver', { toHit: 9 }, [[{ pieceId }]]));
  expect(pieces(game)[0].fire.outRound).toBe(null);
  game.do(firing(game, 'Onager', { toHit: 9 }, [[{ pieceId }]]));
  expect([pieces(game)[0].fire, game.lastLine]).toEqual([
    null,
    expect.stringContaining('the blast puts the fire out'),
  ]);
});

test('the units under an inferno round burn in the End Phase, though its fire is new', () => {
  const game = bombardment({ fire: true, rules: { munitions: 'on' } }).toCombat();
  const tank = { playerId: game.view.sides[1].players[0].id, name: 'Mule', paper: { type: 'CV' } };
  game.do(
    firing(game, 'Quiver', { toHit: 12 }, [['Warden', tank, { terrain: 'lightWoods' }]], {
      shell: 'inferno',
    }),
  );
  expect(game.lastLine).toContain("Warden (B1) is in its fire; Bo's Mule is in its fire");
  const undone = game.fork().undo().toEnd().nextRound();
  expect(undone.unit('Warden').condition.heat).toBe(0);
  game.toEnd().nextRound();
  expect(game.unit('Warden').condition.heat).toBe(1);
  expect(game.lastLine).toMatch(/Mule: .*1 damage/);
  expect(game.toCombat().toEnd().nextRound().unit('Warden').condition.heat).toBe(0);
});

test('inferno rounds light terrain without a roll, and smoke rounds put a cloud on the field', () => {
  const game = bombardment({ fire: true, rules: { munitions: 'on' } }).toCombat();
  game.do(firing(game, 'Quiver', { toHit: 9 }, [[{ terrain: 'lightWoods' }]], { shell: 'inferno' }));
  game.do(firing(game, 'Quiver', { toHit: 9 }, [], { shell: 'smoke' }));
  expect([pieces(game)[0].fire.inferno, Object.values(game.view.field.clouds)]).toMatchObject([
    true,
    [{ density: 'heavy' }],
  ]);
});

test('damage that the table sets stands, and a fighter in flight is above the blast', () => {
  const game = bombardment().toCombat();
  const fighter = onPaper(game, { type: 'AF', airborne: true });
  expect(game.refusal(firing(game, 'Quiver', { toHit: 9 }, [[fighter]]))).toBe('aloft');
  game.do(
    firing(game, 'Quiver', { toHit: 9 }, [], { targets: [{ target: partyOf(game, 'Warden'), damage: 1 }] }),
  );
  expect(game.lastLine).toContain('hit Warden (B1) for 1 (damage by override)');
});

test.each([
  ['a unit that is listed twice', [['Warden'], ['Warden']], 'malformed'],
  ['a ring that the weapon lacks', [[], ['Warden']], 'noSuchRing'],
  ['a piece that is not there', [[{ pieceId: 'f99' }]], 'noSuchPiece'],
  ['a unit that is not there', [[{ unitId: 'u99' }]], 'noSuchUnit'],
])('%s is refused', (_, rings, code) => {
  const game = bombardment().toCombat();
  expect(game.refusal(firing(game, 'Quiver', { toHit: 9 }, rings))).toBe(code);
});

test("at a strict table, a paper gun's shot may be entered by whoever is under it", () => {
  const game = bombardment().toCombat().do({ type: 'setAccess', hostOnly: true });
  const shot = (rings) => firing(game, 'Ballista', { toHit: 9 }, rings, { attacker: onPaper(game) });
  expect([game.refusal(shot([['Warden']]), 'Ana'), game.refusal(shot([['Lantern']]), 'Ana')]).toEqual([
    'forbidden',
    'accepted',
  ]);
});
