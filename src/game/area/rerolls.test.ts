import { expect, test } from 'vitest';
import { battle, rollsOf } from '../testing/battle.ts';
import { card } from '../testing/cards.ts';
import { bombardment, gunOn, partyOf, under } from '../testing/guns.ts';

const FLOAT = 'Float Like a Butterfly';
const SHRIKE = { type: 'AF', move: '6a', damage: '3/3/2', armor: 7, specials: ['BOMB2'] };
const unit = (name, abilities, printed = {}) => ({ card: card(name, printed), abilities });
const first = (source, at, total, subject?, purpose = 'toHit') => ({
  source,
  at,
  was: [{ purpose, total, subject }],
});
const spent = (game, name) => game.unit(name).pilotUses?.length ?? 0;

/** Ana's Lucky Shrike flies over her own Anvil, and over Bo's Warden and Kiln, all three of which can Float. */
function lowPass() {
  const shrike = { ...unit('Shrike', ['Lucky 2'], SHRIKE), bombs: ['highExplosive'] };
  const floats = [`${FLOAT} 1`];
  return battle({ red: [1], blue: [1] }, { settings: { pilotAbilities: true } })
    .bring('Ana', { name: 'Wing', units: [shrike, unit('Anvil', floats)] })
    .bring('Bo', { name: 'Wall', units: [unit('Warden', floats), unit('Kiln', floats, { armor: 0 })] })
    .toCombat();
}

const strafe = (game, names, rolls, ...rerolls) => ({
  type: 'strafe',
  round: 1,
  attacker: partyOf(game, 'Shrike'),
  targets: names.map((name) => ({ target: partyOf(game, name) })),
  rolls: rollsOf(rolls),
  rerolls,
});

test("each roll of a strafe is made again by itself, at its own pilot's cost, and Undo gives that back", () => {
  const game = lowPass();
  const rerolls = [first('Lucky', 0, 3, 'target0'), first(FLOAT, 1, 11, 'target1')];
  game.do(strafe(game, ['Warden', 'Kiln'], { toHit: [11, 2] }, ...rerolls));
  expect(game.lastLine).toContain(
    `Lucky rerolled a roll of 3, 1 reroll left, ${FLOAT} rerolled a roll of 11, 0 rerolls left`,
  );
  expect(['Shrike', 'Warden', 'Kiln'].map((name) => spent(game, name))).toEqual([1, 0, 1]);
  expect(['Shrike', 'Kiln'].map((name) => spent(game.fork().undo(), name))).toEqual([0, 0]);
});

test.each([
  ['a hit, by Lucky', 'noReroll', [first('Lucky', 0, 11, 'target0')]],
  ['a roll against a friend', 'noReroll', [first(FLOAT, 1, 11, 'target1')]],
  ['a second roll', 'noReroll', [first('Lucky', 0, 3, 'target0'), first(FLOAT, 2, 11, 'target0')]],
  ['a roll that names no target', 'malformed', [first('Lucky', 0, 3)]],
  ['a motive roll', 'malformed', [first(FLOAT, 0, 3, 'target0', 'motive')]],
  [
    'more misses than there is luck for',
    'noUses',
    [0, 1, 2].map((at) => first('Lucky', at, 3, `target${at}`)),
  ],
])('a strafe cannot reroll %s', (_, code, rerolls) => {
  const game = lowPass();
  const run = strafe(game, ['Warden', 'Anvil', 'Kiln'], { toHit: [2, 2, 2] }, ...rerolls);
  expect(game.refusal(run)).toBe(code);
});

test('a bomb is rolled again by its pilot, and a critical roll under it by its victim', () => {
  const game = lowPass();
  game.do({
    type: 'dropBomb',
    round: 1,
    attacker: partyOf(game, 'Shrike'),
    bomb: 'highExplosive',
    targets: under(game, ['Warden', 'Kiln']),
    rolls: rollsOf({ toHit: 9, critical: 5 }),
    rerolls: [first('Lucky', 0, 2), first(FLOAT, 1, 12, 'target1', 'critical')],
  });
  expect(game.lastLine).toContain(`${FLOAT} rerolled a critical roll of 12`);
  expect(['Shrike', 'Warden', 'Kiln'].map((name) => spent(game, name))).toEqual([1, 0, 1]);
});

test('a reroll stays paid for, once, when an earlier attack on its target is undone', () => {
  const game = lowPass().attack('Anvil', 'Warden', { toHit: 11 });
  const earlier = game.game.seq;
  game.do(strafe(game, ['Warden'], { toHit: 11, critical: 5 }, first('Lucky', 0, 3)));
  game.do({ type: 'undo', seq: earlier });
  expect(spent(game, 'Shrike')).toBe(1);
});

test('an off-board shell is rolled again by a Lucky gunner, on a card or by its word on paper', () => {
  const game = bombardment({ pilotAbilities: true });
  game.do({ type: 'editUnit', ...partyOf(game, 'Ballista'), abilities: ['Lucky 1'] }).toCombat();
  const plot = { type: 'plotShell', ...gunOn(game, 'Ballista'), point: 'The ford', inches: 30 };
  game.do(plot).do({ ...plot, attacker: { playerId: game.view.sides[0].players[0].id, paper: {} } });
  const [carded, onPaper] = Object.values(game.view.artillery.shells)
    .flat()
    .map(({ id }) => ({
      type: 'landShell',
      round: 1,
      shellId: id,
      rolls: rollsOf({ toHit: 12 }),
      rerolls: [first('Lucky', 0, 4)],
    }));
  expect([carded, onPaper, { ...onPaper, lucky: true }].map((sent) => game.refusal(sent))).toEqual([
    'accepted',
    'noReroll',
    'accepted',
  ]);
  expect(spent(game, 'Ballista')).toBe(1);
});
