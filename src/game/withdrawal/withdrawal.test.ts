import { expect, test } from 'vitest';
import { bonusInForce } from '../pilots/bonus.ts';
import { pilotInitiativeParts } from '../pilots/initiative.ts';
import { battleReport } from '../report/report.ts';
import { card, formation, lance } from '../testing/cards.ts';
import { fight } from '../testing/scenarioBattle.ts';
import { mustWithdraw } from './queries.ts';

const SCENARIO = { sides: [{ name: 'Raiders', edge: 'south' }], objectives: [{ kind: 'kills', points: 1 }] };
const ONE_EACH = ['Heron', 'Ibis', 'Jay'].map((name) => lance(`${name} lance`, name));

const table = (lances = ONE_EACH, blue = 3) =>
  fight(SCENARIO, { red: [0], blue: [blue] })
    .do({ type: 'setSettings', forcedWithdrawal: true })
    .bring('Ana', ...lances);
const about = (game, type, name, fields = {}) => ({ type, unitId: game.unit(name).id, ...fields });
const withdraw = (game, name) => game.do(about(game, 'withdrawUnit', name));
const correct = (game, name, condition) => game.do(about(game, 'correctUnit', name, { condition }));
const cripple = (game, name) => {
  const { armor, structure } = game.unit(name).card;
  return correct(game, name, { lostArmor: armor, lostStructure: structure - 1 });
};
const counts = (game) => [game.player('Ana').lances, game.player('Ana').unmoved];

test('each round tells a crippled unit where to go, but only under the option', () => {
  const game = cripple(table().round(), 'Heron');
  expect(game.nextRound().lastLine).toBe('Round 2 began; Heron (A1) must withdraw toward the south edge');
  expect(game.undo().do({ type: 'setSettings', forcedWithdrawal: false }).nextRound().lastLine).toBe(
    'Round 2 began',
  );
});

test('a unit that damage has immobilised is stranded, and is not told to go', () => {
  const game = table([lance('Tracks', card('Tank', { type: 'CV', move: '8"t' }))]).round();
  correct(game, 'Tank', { effects: ['motiveImmobile'] });
  expect(mustWithdraw(game.view, game.players)).toMatchObject([{ stranded: true }]);
  expect(game.nextRound().lastLine).toBe('Round 2 began');
});

test('a withdrawn unit is no kill and no target, even once its card is removed, and a wreck is a kill', () => {
  const game = withdraw(cripple(table().round(), 'Heron'), 'Heron');
  expect([game.score, counts(game)[0]]).toEqual([[0, 0], 2]);
  expect(game.refusal(about(game, 'takeDamage', 'Heron', { damage: 3 }))).toBe('destroyed');
  expect(game.refusal(about(game, 'withdrawUnit', 'Heron'))).toBe('noChange');
  correct(game, 'Ibis', { effects: ['destroyed'] });
  expect(battleReport(game.game, game.now).rounds[1].sides[0].lost).toEqual(['Ibis (B1)']);
  expect(game.do(about(game, 'removeUnit', 'Heron')).score).toEqual([0, 5]);
});

test.each([
  ['unmarked', false],
  ['marked as moved', true],
])(
  "driving a lance's last unit off, %s, is that turn's move and costs no other lance its own",
  (_, marked) => {
    const game = table().initiative(4, 9);
    if (marked)
      game.do({
        type: 'markMoves',
        round: 1,
        moves: [{ unitId: game.unit('Ibis').id, move: { mode: 'ground' } }],
      });
    expect([withdraw(game, 'Ibis').up, counts(game)]).toEqual(['Bo', [2, 2]]);
    expect([game.fork().undo().up, game.playPhase()]).toEqual(['Ana', 'Bo | Ana | Bo | Ana | Bo']);
  },
);

test('a turn for more lances goes on with one fewer, and a lance that keeps some units keeps its move', () => {
  const game = table([...ONE_EACH, lance('Pair', 'Kite', 'Lark')], 2).initiative(4, 9);
  expect(game.up).toBe('Ana×2');
  expect([withdraw(game, 'Kite').up, counts(game)]).toEqual(['Ana×2', [4, 4]]);
  expect([withdraw(game, 'Heron').up, counts(game)]).toEqual(['Ana', [3, 3]]);
});

test("a fighter that leaves during the ground units' turn spends none of it", () => {
  const game = table([ONE_EACH[0], lance('Wing', card('Shrike', { type: 'AF', move: '6a' }))], 1).initiative(
    4,
    9,
  );
  expect([withdraw(game, 'Shrike').playPhase(), counts(game)]).toEqual(['Ana | Bo', [1, 0]]);
});

test('a unit that has been hit in this round waits for the End Phase', () => {
  const game = table().combat();
  game.do(about(game, 'takeDamage', 'Heron', { damage: 1 }));
  expect(game.refusal(about(game, 'withdrawUnit', 'Heron'))).toBe('inAction');
  expect(withdraw(game.toEnd(), 'Heron').unit('Heron')).toMatchObject({
    withdrawn: true,
    condition: { lostArmor: 1 },
  });
});

test('passengers leave alive with their carrier, and come back with it', () => {
  const game = table([
    lance('Wheels', card('Truck', { type: 'CV', specials: ['IT4'] })),
    lance('Boots', card('Rifles', { type: 'CI', specials: ['CAR3'] })),
  ]);
  game.do(about(game, 'setAboard', 'Rifles', { carrierId: game.unit('Truck').id })).round();
  expect(game.refusal(about(game, 'withdrawUnit', 'Rifles'))).toBe('carried');
  expect(withdraw(game, 'Truck').lastLine).toBe('Truck (A1) withdrew from the table, with Rifles (B1)');
  expect([game.score, counts(game)[0]]).toEqual([[0, 0], 0]);
  game.do(about(game, 'returnUnit', 'Truck'));
  expect([counts(game)[0], game.unit('Rifles').aboard.carrierId]).toEqual([2, game.unit('Truck').id]);
});

test('a formation loses its bonus below three on the table, and a commander that got away is no Headhunter trophy', () => {
  const game = table([formation('Guns', 'Fire', { name: 'Gun', commander: true }, 'Mortar', 'Rocket')])
    .bring('Bo', formation('Hunt', undefined, { name: 'Hound', abilities: ['Headhunter'] }))
    .do({ type: 'setSettings', pilotAbilities: true, formations: true })
    .round();
  const hasBonus = () => bonusInForce(game.game.battle, game.lance('Guns')) !== undefined;
  const trophies = (each) => pilotInitiativeParts(each.game.battle, each.side('Blue')).length;
  expect([hasBonus(), trophies(correct(game.fork(), 'Gun', { effects: ['destroyed'] }))]).toEqual([true, 1]);
  withdraw(game, 'Gun');
  expect([hasBonus(), trophies(game)]).toEqual([false, 0]);
});
