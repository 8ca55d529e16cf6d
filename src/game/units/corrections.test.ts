import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';

/** Red: Ana with cards, and Bo on paper. Blue: Cy with cards. */
function skirmish() {
  return battle({ red: [1, 1], blue: [1] })
    .bring(
      'Ana',
      lance('Hammer', card('Lantern', { overheat: 4, damage: '1/1/1' }), card('Kiln', { damage: '5/5/2' })),
    )
    .bring('Cy', lance('Wall', card('Warden', { armor: 7 }), card('Thimble', { armor: 0, structure: 1 })))
    .toCombat();
}

const HIT = { toHit: 9 };
const on = (game, type, name, fields) => ({ type, unitId: game.unit(name).id, ...fields });
const moved = (game, name, move) =>
  game.do({ type: 'markMoves', round: 1, moves: [{ unitId: game.unit(name).id, move }] });
const overheated = () => skirmish().attack('Lantern', 'Warden', HIT, { overheat: 4 }).toEnd();

test('a move that is corrected in the End Phase changes the heat, and can be corrected back', () => {
  const game = moved(overheated(), 'Lantern', { mode: 'ground', inWater: true });
  expect(game.unit('Lantern')).toMatchObject({ condition: { heat: 3 }, changes: ['Heat 0 → 3'] });
  expect(game.lastLine).toBe('Lantern (A1) moved on the ground; Lantern (A1) is now at heat 3');
  expect(moved(game, 'Lantern', { mode: 'ground' }).unit('Lantern').changes).toEqual([
    'Heat 0 → 4',
    'Shuts down',
  ]);
});

test('heat that was set by hand stays, and the log says so', () => {
  const game = overheated();
  game.do(on(game, 'correctUnit', 'Lantern', { condition: { heat: 3 } }));
  expect(moved(game, 'Lantern', { mode: 'ground', inWater: true }).unit('Lantern').condition.heat).toBe(3);
  expect(game.lastLine).toContain('was set by hand');
});

test('damage that is taken in the End Phase joins its list of changes', () => {
  const game = skirmish().toEnd();
  game
    .do(on(game, 'takeDamage', 'Thimble', { damage: 1 }))
    .do(on(game, 'takeDamage', 'Warden', { damage: 2 }));
  expect([game.unit('Thimble').changes, game.unit('Warden').changes]).toEqual([
    ['Destroyed'],
    ['Armor 7 → 5'],
  ]);
});

test.each([
  ['correctUnit', { condition: { lostArmor: 4 } }, { condition: { lostArmor: 0 } }],
  ['editUnit', { card: card('Warden', { armor: 3 }) }, { card: card('Warden', { armor: 7 }) }],
])('%s of the armor moves pending damage on to structure, and back', (type, down, up) => {
  const game = skirmish().attack('Kiln', 'Warden', HIT);
  expect(game.do(on(game, type, 'Warden', down)).unit('Warden').pending).toMatchObject({
    armor: 3,
    structure: 2,
  });
  expect(game.lastLine).toContain('make any critical roll by hand');
  expect(game.fork().toEnd().unit('Warden').condition.lostStructure).toBe(2);
  expect(game.do(on(game, type, 'Warden', up)).unit('Warden').pending).toMatchObject({
    armor: 5,
    structure: 0,
  });
});

test('an attack that is finished in the End Phase goes by the values of Combat, and takes effect at once', () => {
  const game = skirmish().attack('Kiln', 'Thimble', HIT).toEnd();
  const fromWreck = game.shot('Thimble', 'Kiln', HIT);
  expect(game.refusal(fromWreck)).toBe('wrongMoment');
  expect(game.do({ ...fromWreck, late: true }).unit('Kiln').changes).toEqual(['Armor 4 → 2']);
  game.do({ ...game.shot('Lantern', 'Warden', HIT, { overheat: 2 }), late: true });
  expect([game.unit('Lantern').changes, game.unit('Warden').condition.lostArmor]).toEqual([
    ['Heat 0 → 2'],
    3,
  ]);
  expect(game.nextRound().refusal({ ...fromWreck, late: true })).toBe('wrongMoment');
});

test('with oweRest, a hit without its critical roll is marked and the roll is owed', () => {
  const game = skirmish();
  game.do({ ...game.shot('Warden', 'Kiln', HIT, { overrides: { damage: 5 } }), oweRest: true });
  expect(game.unit('Kiln').pending).toEqual({ armor: 4, structure: 1, effects: [] });
  expect(game.lastLine).toContain('1 critical roll on Kiln (A2) to be made');
  expect(game.refusal({ ...game.shot('Warden', 'Kiln'), oweRest: true })).toBe('rollDue');
});

test("a paper attacker's player is told of its overheat, whoever enters the shot", () => {
  const game = skirmish();
  const attacker = { playerId: game.player('Bo').id, paper: {}, name: 'Stalker' };
  game.do(game.shot(attacker, 'Warden', HIT, { damageValue: 2, overheat: 2 }), 'Cy');
  expect(Object.values(game.viewAs('Bo').notices)).toContainEqual(
    expect.objectContaining({
      playerId: attacker.playerId,
      text: "Bo's Stalker, by its own attack: Add 2 heat in the End Phase.",
    }),
  );
  expect(Object.values(game.undo().view.rubOuts)[0].text).toContain('Rub out 2 heat.');
});

test('no two units share a tag, by an edit, an undo or a reserve that comes back', () => {
  const game = skirmish();
  const tag = (name, tag) => on(game, 'editUnit', name, { tag });
  expect(game.attempt(tag('Kiln', 'b1')).message).toBe('Warden (B1) has that tag. Choose another.');
  const { seq } = game.do(tag('Warden', 'Z9')).view.undo;
  expect(game.do(tag('Kiln', 'B1')).refusal({ type: 'undo', seq })).toBe('dependedOn');

  const lanceId = game.lance('Wall').id;
  game.do({ type: 'editLance', lanceId, reserve: true }).do(tag('Kiln', 'Z9'), 'Ana');
  game.do({ type: 'editLance', lanceId, reserve: false });
  expect(new Set(Object.values(game.view.units).map((unit) => unit.tag)).size).toBe(4);
});
