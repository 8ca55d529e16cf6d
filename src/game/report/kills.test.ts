import { expect, test } from 'vitest';
import { killsOf } from '../scenario/losses.ts';
import { battle, rollsOf } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { firing, partyOf } from '../testing/guns.ts';
import { battleReport } from './report.ts';

const frail = { armor: 1, structure: 1 };
const burrs = card('Burrs', { type: 'BA', size: 1, move: '6"j', specials: ['CAR4', 'XMEC'], ...frail });

/** With three sides, the score must know whose kill it is. */
function melee(ridersOwner = 'Bo') {
  const game = battle({ red: [1], blue: [1], green: [1] })
    .bring('Ana', lance('Guns', card('Ballista', { specials: ['ARTLT-1'] }), card('Page', frail)))
    .bring('Bo', lance('Flight', card('Tern', { type: 'AF', move: '6a', armor: 7 })))
    .bring('Cy', lance('Line', 'Anvil'))
    .bring(ridersOwner, lance('Wall', 'Warden', burrs));
  game.do({ type: 'setAboard', ...partyOf(game, 'Burrs'), carrierId: game.unit('Warden').id });
  return game.initiative(4, 7, 9).toCombat();
}

const tallyOf = (game, name) =>
  battleReport(game.game, game.now).combat.units.find(({ id }) => id === game.unit(name).id);
const scored = (game) => game.view.sides.map(({ id }) => killsOf(game.game.battle, id).length);

test('a fighter that crashes is a kill for whoever damaged it last', () => {
  const game = melee()
    .attack('Ballista', 'Tern', { toHit: 11 })
    .attack('Anvil', 'Tern', { toHit: 11 })
    .toEnd();
  expect([tallyOf(game, 'Anvil').kills, scored(game)]).toEqual([0, [0, 0, 0]]);
  game.do({ type: 'controlRoll', round: 1, ...partyOf(game, 'Tern'), rolls: rollsOf({ control: 2 }) });
  expect(['Ballista', 'Anvil'].map((name) => tallyOf(game, name).kills)).toEqual([0, 1]);
  expect(scored(game)).toEqual([0, 0, 1]);
});

test("a rider that a blast destroys is the gun's kill", () => {
  const game = melee();
  game.do(firing(game, 'Ballista', { toHit: 9 }, [['Warden']])).toEnd();
  expect([tallyOf(game, 'Ballista').kills, scored(game)]).toEqual([1, [1, 0, 0]]);
});

test('what a blast does to friends counts as taken, and earns its gun nothing', () => {
  const game = melee('Ana');
  game.do(firing(game, 'Ballista', { toHit: 9 }, [['Page', 'Warden', 'Anvil']])).toEnd();
  expect(tallyOf(game, 'Ballista')).toMatchObject({ attacks: 1, damage: 3, kills: 0 });
  expect([tallyOf(game, 'Page').damageTaken, scored(game)]).toEqual([3, [0, 0, 0]]);
});
