import { describe, expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { scenarioOf } from '../scenario/data.ts';
import { changes, inWoods, light, piece, ref, settle, stalker } from '../testing/woods.ts';

/** Woods 1 and Woods 2, which lies downwind of it, at TF 3 and 9. Woods 1 burns, and it is round 2's Combat. */
function upwind() {
  const game = light(inWoods(), 'Woods 1');
  game.do({
    type: 'setDownwind',
    fireId: piece(game, 'Woods 1').id,
    piece: ref(game, 'Woods 2'),
    gapInches: 0,
  });
  return settle(game).toCombat();
}

const blast = (game, label, more = {}) => ({ type: 'blastFire', ...ref(game, label), damage: 4, ...more });

test.each([
  ['a card', (game) => game.shot('Kiln', ref(game, 'Woods 1'))],
  ['damage on paper', (game) => ({ type: 'damagePiece', ...ref(game, 'Woods 1'), damage: 3 })],
  [
    'a saw',
    (game) => ({ type: 'clearWoods', round: 2, unitId: game.unit('Tender').id, piece: ref(game, 'Woods 1') }),
  ],
  ['hand', (game) => ({ type: 'editPiece', ...ref(game, 'Woods 1'), tf: 0 })],
])('burning woods that are brought to TF 0 by %s go out, and spread no more', (_, fell) => {
  const game = upwind();
  expect(game.do(fell(game)).lastLine).toContain('with nothing left to burn, its fire goes out');
  expect(piece(game, 'Woods 1')).toMatchObject({ terrain: 'rough', fire: { outRound: 2 }, start: { tf: 5 } });
  expect(piece(settle(game, { dissipation: 2, spread: 12 }), 'Woods 2').fire).toBeNull();
});

describe('a blast on paper does what the same attack by a card does', () => {
  test.each([
    ['an ordinary fire', false, 4, { tf: 3, fire: { outRound: 2 } }],
    ['an inferno fire', true, 4, { tf: 3, fire: { outRound: null } }],
    ['a fire that it is too small for', false, 3, { tf: 4, fire: { outRound: null } }],
    ['all that an inferno fire has left', true, 7, { tf: 0, fire: { outRound: 2 } }],
  ])('to %s', (_, inferno, damage, wanted) => {
    const game = settle(light(inWoods(), 'Woods 2', { inferno })).toCombat();
    const shot = game
      .fork()
      .attack(stalker(game), ref(game, 'Woods 2'), {}, { areaEffect: true, damageValue: damage });
    game.do(blast(game, 'Woods 2', { damage, keepDamage: true }));
    expect(piece(game, 'Woods 2')).toMatchObject(wanted);
    expect(piece(game, 'Woods 2')).toEqual(piece(shot, 'Woods 2'));
  });
});

test('a shot on paper keeps its damage when it leaves nothing that could catch', () => {
  const game = inWoods(2);
  const shot = { type: 'ignite', piece: ref(game, 'Woods 1'), deliberate: true, damage: 5 };
  expect(game.refusal(shot)).toBe('tooHard');
  expect(game.refusal({ ...shot, damage: 1, keepDamage: true })).toBe('rollDue');
  expect(game.do({ ...shot, keepDamage: true }).lastLine).toBe(
    'Woods 1 took 5 damage, and no new fire started; Woods 1 is now rough',
  );
});

describe('a fire that burned in Movement is still answered for', () => {
  /** Woods 2 caught in the last End Phase and has no smoke yet. It is the only fire, and has been blown out. */
  function blownOut() {
    const game = settle(upwind(), { spread: 12 });
    game.do({ type: 'removeFromField', itemId: piece(game, 'Woods 1').id }).toCombat();
    return game.do(blast(game, 'Woods 2'));
  }

  test('when it has left no trace', () => {
    const game = blownOut().toEnd();
    expect([piece(game, 'Woods 2').fire, game.view.end.fireOwed]).toEqual([null, true]);
    expect(game.view.field.alightAtRoundStart).toEqual([piece(game, 'Woods 2').id]);
    expect(settle(game).toCombat().toEnd().view.end.fireOwed).toBe(false);
  });

  test('when it has been lit again', () => {
    const game = light(blownOut(), 'Woods 2');
    game.do({ type: 'markInFire', round: 3, ...stalker(game), path: 'crossed', ...ref(game, 'Woods 2') });
    expect(changes(settle(game))).toContain("Bo's Stalker: 1 heat from fire");
  });
});

test('End game works out the last round of fire when it is asked to, as one action', () => {
  const game = light(inWoods(1, { roundLimit: 1 }), 'Woods 2').toEnd();
  expect(piece(game.fork().do({ type: 'endGame' }), 'Woods 2').tf).toBe(9);
  expect(game.do({ type: 'endGame', settle: true }).lastLine).toBe(
    'The game was ended; fire and smoke were worked out; Woods 2: place light smoke over it',
  );
  expect([game.view.phase, piece(game, 'Woods 2').tf]).toEqual(['over', 7]);
  expect([game.undo().view.end.fireOwed, piece(game, 'Woods 2').tf]).toEqual([true, 9]);
});

describe('a corrected CF is not damage', () => {
  test.each([
    ['600 was meant to be 60', 600, 0, { tf: 60 }, [60, 60]],
    ['the same after a hit', 600, 5, { tf: 55 }, [55, 60]],
    ['the same, by its start', 600, 5, { startTf: 60 }, [55, 60]],
    ['6 was meant to be 60', 6, 2, { startTf: 60 }, [58, 60]],
    ['a hit for 5 was meant to be 3', 60, 5, { tf: 57 }, [57, 60]],
    ['only the owner changes', 60, 5, { sideId: null }, [55, 60]],
  ])('%s', (_, tf, damage, correction, [left, start]) => {
    const game = inWoods().do({ type: 'addPieces', pieces: [{ terrain: null, label: 'Dish', tf }] });
    if (damage > 0) game.do({ type: 'damagePiece', ...ref(game, 'Dish'), damage });
    game.do({ type: 'editPiece', ...ref(game, 'Dish'), ...correction });
    expect(battleReport(game.game, game.now).rounds.at(-1).objectives).toMatchObject([{ left, start }]);
    expect(scenarioOf(game.view).pieces.at(-1).tf).toBe(start);
  });

  test('woods that were felled by too low a TF stand again', () => {
    const game = inWoods();
    game.do({ type: 'damagePiece', ...ref(game, 'Woods 1'), damage: 5 });
    game.do({ type: 'editPiece', ...ref(game, 'Woods 1'), startTf: 9 });
    expect(piece(game, 'Woods 1')).toMatchObject({ terrain: 'lightWoods', tf: 4, start: { tf: 9 } });
  });
});

test.each([
  ['addPieces', (_, added) => ({ type: 'addPieces', pieces: [added] })],
  ['ignite', (_, added) => ({ type: 'ignite', piece: added, deliberate: true, dice: 12 })],
  [
    'setDownwind',
    (game, added) => ({ type: 'setDownwind', fireId: piece(game, 'Woods 1').id, piece: added, gapInches: 0 }),
  ],
  [
    'clearWoods',
    (game, added) => ({ type: 'clearWoods', round: 1, unitId: game.unit('Tender').id, piece: added }),
  ],
  [
    'an accident in an attack',
    (game, added) => ({
      ...game.shot('Kiln', stalker(game), { toHit: 2 }, { areaEffect: true }),
      ignite: { piece: added, dice: 12 },
    }),
  ],
])('where only the host edits, a player adds terrain but no objective by %s', (_, commandFor) => {
  const game = inWoods().do({ type: 'setAccess', hostOnly: true });
  const answer = (added, as) => game.fork().refusal(commandFor(game, added), as);
  const [terrain, objective] = [{ terrain: 'heavyWoods' }, { terrain: 'heavyWoods', objective: true }];
  expect([answer(terrain, 'Ana'), answer(objective, 'Ana'), answer(objective, 'host')]).toEqual([
    'accepted',
    'forbidden',
    'accepted',
  ]);
});
