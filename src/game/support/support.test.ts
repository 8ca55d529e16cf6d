import { expect, test } from 'vitest';
import { SUPPORT_CARDS } from '../../rules/support/cards.ts';
import { whoIs } from '../engine/rights.ts';
import { rematchOf } from '../rematch.ts';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { playedCards } from './support.ts';

const handOf = (cardIds) => cardIds.map((held) => (typeof held === 'string' ? { cardId: held } : held));
const choose = (game, side, ...cards) => ({
  type: 'chooseSupport',
  sideId: game.side(side).id,
  hand: handOf(cards),
});
const points = (game, red, blue = red) => ({
  type: 'setSupportPoints',
  points: { [game.side('Red').id]: red, [game.side('Blue').id]: blue },
});

/** Ana of Red against Bo of Blue, on paper, with 12 points each. */
function supported(red, blue) {
  const game = battle({ red: [1], blue: [1] });
  return game
    .do(points(game, 12))
    .do(choose(game, 'Red', ...red), 'Ana')
    .do(choose(game, 'Blue', ...blue), 'Bo');
}

const by = (game, name, cardId) => ({ playerId: game.player(name).id, cardId });
const tank = (game, paper = {}) => ({ target: { playerId: game.player('Bo').id, paper, name: 'Tank' } });
const toHit = (...totals) => totals.map((total) => ({ purpose: 'toHit', total }));
const first = (game) => playedCards(game.view)[0];
const held = (game, name, side) => game.viewAs(name).hands[game.side(side).id]?.map(({ cardId }) => cardId);
const declare = (game, cardId) =>
  game.do({ type: 'declareSupport', round: 1, ...by(game, 'Ana', cardId) }, 'Ana');
const answer = (game, cover?) => ({
  type: 'answerSupport',
  playedId: first(game).id,
  playerId: game.player('Bo').id,
  cover,
});
const roll = (game, total, fields = {}) => ({
  type: 'rollSupport',
  round: 1,
  playedId: first(game).id,
  targets: [tank(game)],
  rolls: toHit(total),
  oweRest: true,
  ...fields,
});
const notices = (game) => Object.values(game.view.notices).map(({ text }) => text);

test('a hand is seen by its own side alone, and must fit its points', () => {
  const game = supported(['longTom', 'strafing', 'lightStrike'], []);
  expect(held(game, 'Ana', 'Red')).toEqual(['longTom', 'strafing', 'lightStrike']);
  expect([held(game, 'Bo', 'Red'), held(game, 'watcher', 'Red')]).toEqual([undefined, undefined]);
  expect(game.attempt(choose(game, 'Red', 'longTom', 'longTom', 'sniper')).message).toContain('1 point more');
  expect(game.refusal(choose(game, 'Red', 'orbitalLaser'))).toBe('noSuchCard');
  expect(game.refusal(choose(game, 'Red', { cardId: 'sniper', hiddenAt: 'the ford' }))).toBe('notAMinefield');
  expect(game.refusal({ type: 'undo', seq: game.view.seq }, 'Ana')).toBe('forbidden');
});

test('an artillery card scatters onto a paper unit, is spent, and comes back with one Undo', () => {
  const game = supported(['longTom'], []).toCombat();
  const rolls = [...toHit(7), { purpose: 'scatter', total: 4 }];
  const targets = [{ ...tank(game), ring: 1 }];
  const play = {
    type: 'playSupport',
    round: 1,
    ...by(game, 'Ana', 'longTom'),
    targets,
    rolls,
    oweRest: true,
  };
  game.do(play, 'Ana');
  expect(game.lastLine).toContain(
    `Red played Long Tom: it scattered 4" south (needed 9, rolled 7); hit Bo's Tank for 1`,
  );
  expect(notices(game)).toEqual([expect.stringContaining("Red's Long Tom")]);
  expect(game.refusal(play, 'Ana')).toBe('notInHand');
  expect(game.refusal(choose(game, 'Red', 'longTom', 'sniper'))).toBe('overspent');
  expect(held(game.undo(), 'Ana', 'Red')).toEqual(['longTom']);
  expect(Object.keys(game.view.rubOuts)).toHaveLength(1);
});

test('air cover that succeeds cancels the card, and both are spent', () => {
  const game = supported(['heavyStrike'], ['heavyCover']).toCombat();
  const direct = { type: 'playSupport', round: 1, ...by(game, 'Ana', 'heavyStrike'), targets: [tank(game)] };
  expect(game.refusal(direct, 'Ana')).toBe('declareFirst');
  expect(declare(game, 'heavyStrike').refusal(roll(game, 9), 'Ana')).toBe('unanswered');
  game.do(answer(game, { cardId: 'heavyCover', roll: 5 }), 'Bo');
  expect(game.lastLine).toBe("Blue's Heavy air cover cancelled Red's Heavy strike (needed 5, rolled 5)");
  expect([held(game, 'Ana', 'Red'), held(game, 'Bo', 'Blue')]).toEqual([[], []]);
  expect(game.refusal(roll(game, 9), 'Ana')).toBe('cardSettled');
  expect(first(game.undo())).toMatchObject({ stage: 'declared', askedIds: [game.side('Blue').id] });
});

test('after cover has failed the card is rolled, and the side has no second answer', () => {
  const game = declare(supported(['heavyStrike'], ['heavyCover', 'heavyCover']).toCombat(), 'heavyStrike');
  const cover = answer(game, { cardId: 'heavyCover', roll: 4 });
  expect(game.do(cover, 'Bo').refusal(cover, 'Bo')).toBe('notAsked');
  expect(game.do(roll(game, 6), 'Ana').lastLine).toContain("hit Bo's Tank for 2 (needed 6, rolled 6)");
});

test('a phone that is away holds nothing up, and its late cover is not spent', () => {
  const game = declare(supported(['lightStrike'], ['lightCover']).toCombat(), 'lightStrike');
  game.do(roll(game, 4, { withoutAnswer: true }), 'Ana');
  expect(game.lastLine).toContain("(without waiting for Blue); missed Bo's Tank");
  expect(game.refusal(answer(game, { cardId: 'lightCover', roll: 9 }), 'Bo')).toBe('cardSettled');
  expect(held(game, 'Bo', 'Blue')).toEqual(['lightCover']);
});

test('the question is the same whether or not the other side has cover', () => {
  const seenByAna = (...blue) => {
    const game = declare(supported(['strafing'], blue).toCombat(), 'strafing');
    const probe = game.attempt(answer(game, { cardId: 'heavyCover', roll: 12 }), 'Ana');
    const asked = game.viewAs('Ana');
    return [probe, asked, game.do(answer(game), 'Bo').viewAs('Ana'), game.log('Ana')];
  };
  expect(seenByAna('heavyCover', 'lightCover')).toEqual(seenByAna());
  expect(seenByAna('longTom', 'longTom', 'thumper')).toEqual(seenByAna());
});

test('cover cannot be bought once the air card is known', () => {
  const game = declare(supported(['strafing'], []).toCombat(), 'strafing');
  expect(game.refusal(choose(game, 'Blue', 'heavyCover'), 'Bo')).toBe('answerFirst');
  expect(game.do(answer(game), 'Bo').do(choose(game, 'Blue', 'heavyCover'), 'Bo').lastLine).toBe(
    'Blue changed its support cards',
  );
});

test('a side that everyone knows to have no points for cover is not asked', () => {
  const game = supported(['lightStrike'], []);
  game.do(points(game, 12, 0.5)).toCombat();
  expect(first(declare(game, 'lightStrike')).askedIds).toEqual([]);
});

test('strafing rolls for each unit, and a declared card waits for the next Combat Phase', () => {
  const game = supported(['strafing'], []).bring('Bo', lance('Line', 'Kiln')).toCombat();
  declare(game, 'strafing').do(answer(game), 'Bo').toEnd().nextRound().toCombat();
  const targets = [{ target: { unitId: game.unit('Kiln').id } }, tank(game)];
  game.do(roll(game, 0, { round: 2, targets, rolls: toHit(7, 6) }), 'Ana');
  expect(game.lastLine).toMatch(/hit Kiln .* for 2 \(needed 7, rolled 7\).*missed Bo's Tank/);
});

test('a minefield stays after a miss, is gone once it has dealt damage, and spares what flies', () => {
  const game = supported(['mediumMinefield'], []).bring(
    'Bo',
    lance('Air', card('Gull', { type: 'CV', move: '16"v' })),
  );
  game.do({ type: 'layMinefield', ...by(game, 'Ana', 'mediumMinefield'), at: 'the ford' }, 'Ana');
  expect(game.lastLine).toBe('Red laid its Medium minefield, 6" across, at the ford');
  expect(game.refusal(roll(game, 8, { round: 0 }), 'Bo')).toBe('wrongMoment');
  game.initiative(9, 4).do({ type: 'setAccess', hostOnly: true });
  expect(game.refusal(roll(game, 8, { targets: [tank(game, { type: 'CV', airborne: true })] }), 'Bo')).toBe(
    'outOfReach',
  );
  expect(first(game.do(roll(game, 7), 'Bo')).stage).toBe('laid');
  expect(first(game.do(roll(game, 8), 'Bo')).stage).toBe('spent');
  expect(game.refusal(roll(game, 8), 'Bo')).toBe('cardSettled');
});

test('a hidden minefield is a secret until its side shows it, and one held back waits for Combat', () => {
  const hidden = { cardId: 'heavyMinefield', hiddenAt: 'the mill' };
  const game = supported([hidden, 'lightMinefield'], []).initiative(9, 4);
  expect(JSON.stringify([game.viewAs('Bo'), game.log('Bo')])).not.toMatch(/mill|inefield/);
  const lay = { type: 'layMinefield', ...by(game, 'Ana', 'lightMinefield') };
  expect(game.refusal(lay, 'Ana')).toBe('wrongMoment');
  expect(game.do({ ...lay, ...hidden }, 'Ana').lastLine).toBe(
    'Red showed its hidden Heavy minefield, 2" across, at the mill',
  );
  game.playPhase();
  expect(game.do(lay, 'Ana').lastLine).toBe('Red laid its Light minefield, 2" across');
});

test('an edited table is played, and a hand that it has made too dear must be cut first', () => {
  const game = supported(['sniper', 'sniper', 'thumper'], []).toCombat();
  const sniper = { ...SUPPORT_CARDS.rows.find(({ id }) => id === 'sniper'), cost: 7, needs: 4, damage: 5 };
  game.do({ type: 'setSupportCards', cards: [sniper] });
  const play = {
    type: 'playSupport',
    round: 1,
    ...by(game, 'Ana', 'sniper'),
    targets: [tank(game)],
    rolls: toHit(4),
  };
  expect(game.refusal(play, 'Ana')).toBe('overspent');
  game.do(choose(game, 'Red', 'sniper'), 'Ana').do({ ...play, oweRest: true }, 'Ana');
  expect(game.lastLine).toContain("on target (needed 4, rolled 4); hit Bo's Tank for 5");
  expect(first(game.do({ type: 'setSupportCards', cards: null })).card).toEqual(sniper);
});

test.each([
  [{ cost: 0 }, 'must cost at least half a point'],
  [{ cost: 1.2 }, 'in steps of 0.5'],
  [{ needs: undefined }, 'needs a number to hit on'],
  [{ name: 'Heavy strike' }, 'a name of their own'],
])('a card with %j is refused', (change, words) => {
  const [light, heavy] = SUPPORT_CARDS.rows;
  const cards = [{ ...light, ...change }, heavy];
  expect(battle({ red: [1], blue: [1] }).attempt({ type: 'setSupportCards', cards }).message).toContain(
    words,
  );
});

test('an earlier card can be undone alone, and a later one on the same unit is worked out again', () => {
  const game = supported(['sniper', 'thumper'], []).bring('Bo', lance('Line', 'Kiln')).toCombat();
  const targets = [{ target: { unitId: game.unit('Kiln').id } }];
  for (const cardId of ['sniper', 'thumper'])
    game.do({
      type: 'playSupport',
      round: 1,
      ...by(game, 'Ana', cardId),
      targets,
      rolls: toHit(10),
      oweRest: true,
    });
  game.do({ type: 'undo', seq: game.seqOf('Red played Sniper') });
  expect(held(game, 'Ana', 'Red')).toEqual(['sniper']);
  expect(game.toEnd().unit('Kiln').condition.lostArmor).toBe(1);
});

test('Play again brings the points, and each hand as it was bought to its own side', () => {
  const game = supported(['sniper', 'lightMinefield'], ['heavyCover']);
  game.do({ type: 'layMinefield', ...by(game, 'Ana', 'lightMinefield') }).toCombat();
  game.do({ type: 'playSupport', round: 1, ...by(game, 'Ana', 'sniper'), rolls: toHit(10) });
  const { sides } = rematchOf(game.game, whoIs(game.actor('Ana'), game.game.battle, game.game.access), false);
  expect(sides.map(({ support }) => support)).toEqual([
    { points: 12, hand: handOf(['lightMinefield', 'sniper']) },
    { points: 12 },
  ]);
});

test('Play again brings a hand that was bought after the battle had begun', () => {
  const game = battle({ red: [1], blue: [1] }).toCombat();
  game.do(points(game, 5)).do(choose(game, 'Red', 'sniper', 'thumper'));
  game.do({ type: 'playSupport', round: 1, ...by(game, 'Ana', 'sniper'), rolls: toHit(10) });
  const { sides } = rematchOf(game.game, whoIs(game.actor('Ana'), game.game.battle, game.game.access), false);
  expect(sides[0].support.hand).toEqual(handOf(['sniper', 'thumper']));
});
