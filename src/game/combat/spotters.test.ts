import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';

function skirmish(rules = {}) {
  return battle({ red: [1, 1], blue: [1] })
    .bring(
      'Ana',
      lance(
        'Hammer',
        card('Mortar', { specials: ['IF1'] }),
        card('Scout', { move: '10"j', specials: ['TAG'] }),
      ),
    )
    .bring('Cy', lance('Wall', card('Warden', { armor: 9 }), 'Gate'))
    .do({ type: 'setSettings', rules })
    .toCombat();
}

const scout = (game) => ({ unitId: game.unit('Scout').id });
const lob = (game, spotter = scout(game), said = {}, target = 'Warden') => ({
  ...game.shot('Mortar', target, { toHit: 7 }, { kind: 'indirect', ...said }),
  spotter,
});
const needed = (game) => Number(game.lastLine.match(/needed (\d+)/)[1]);
const move = (game, mode) =>
  game.do({ type: 'markMoves', round: 1, moves: [{ ...scout(game), move: { mode } }] });

test('when the indirect fire comes first, the spotter is taken to attack, and both are at +1', () => {
  const game = skirmish();
  expect(needed(game.do(lob(game)))).toBe(8);
  expect(game.lastLine).toContain('spotted by Scout (A2)');
  expect(needed(game.attack('Scout', 'Gate', { toHit: 6 }))).toBe(7);
  expect(needed(game.toEnd().toCombat().attack('Scout', 'Gate', { toHit: 6 }))).toBe(6);
});

test('when the spotter attacks first, the indirect fire counts that whatever it says', () => {
  const game = skirmish().attack('Scout', 'Gate', { toHit: 6 }, { spotting: true });
  expect(needed(game)).toBe(7);
  expect(needed(game.do(lob(game, scout(game), { spotterAttacked: false })))).toBe(8);
  expect(game.lastLine).not.toContain('without the +1');
});

test('the log says where a modifier was missed, or a second target spotted', () => {
  const late = skirmish().attack('Scout', 'Gate', { toHit: 6 });
  expect(late.do(lob(late)).lastLine).toContain('without the +1 for spotting');
  const game = skirmish();
  expect(needed(game.do(lob(game, scout(game), { spotterAttacked: false })))).toBe(7);
  expect(game.attack('Scout', 'Gate', { toHit: 2 }).lastLine).toContain('as if it would not attack');
  expect(game.do(lob(game, scout(game), {}, 'Gate')).lastLine).toContain('another target');
});

test('a spotter that has said No shot adds nothing, and its jump counts where the rules say so', () => {
  const game = move(skirmish({ spotterMovement: 'added' }), 'jump');
  game.do({ type: 'noShot', round: 1, ...scout(game) });
  expect(needed(game.do(lob(game)))).toBe(9);
});

test('after a hit by TAG the spotter adds nothing, until that hit is undone', () => {
  const game = skirmish().attack('Scout', 'Warden', { toHit: 9 }, { extra: 'TAG' });
  expect(game.do(lob(game)).lastLine).toContain('hit Warden (B1) for 1');
  game.do({ type: 'undo', seq: game.seqOf('with TAG') });
  expect(game.lastLine).toContain('now Mortar (A1) missed Warden');
});

test("undoing the indirect fire works the spotter's attack out again", () => {
  const game = skirmish();
  game.do(lob(game)).attack('Scout', 'Gate', { toHit: 6 });
  expect(game.do({ type: 'undo', seq: game.seqOf('indirect') }).unit('Gate').pending.armor).toBe(2);
});

test('a paper spotter is told of its +1, and has it when it attacks under the same name', () => {
  const game = skirmish();
  const jeep = { playerId: game.player('Bo').id, paper: {}, name: 'Jeep' };
  game.do(lob(game, jeep));
  expect(Object.values(game.view.notices)[0].text).toBe(
    "Bo's Jeep, as a spotter: Its own attack in this round is at +1.",
  );
  expect(needed(game.attack(jeep, 'Gate', { toHit: 2 }, { damageValue: 1 }))).toBe(7);
});

test('an enemy, the attacker itself and a unit that sprinted cannot spot, and direct fire has no spotter', () => {
  const game = skirmish();
  for (const name of ['Gate', 'Mortar'])
    expect(game.refusal(lob(game, { unitId: game.unit(name).id }))).toBe('cannotSpot');
  expect(game.attempt(lob(game, scout(game), { kind: 'weapon' })).message).toContain('only indirect fire');
  expect(move(game, 'sprint').refusal(lob(game))).toBe('sprinted');
});
