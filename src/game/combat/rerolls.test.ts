import { expect, test } from 'vitest';
import { ownRerolls } from '../pilots/uses.ts';
import { rollsOf } from '../testing/battle.ts';
import { formation } from '../testing/cards.ts';
import { destroy, withAce, withPilots } from '../testing/pilots.ts';

const FLOAT = 'Float Like a Butterfly';
const again = (source, was, at = 0) => ({ source, at, was: rollsOf(was) });
const rerolled = (game, attacker, rolls, ...rerolls) => ({
  ...game.shot(attacker, 'Warden', rolls),
  rerolls,
});
const lucky = (game, source = 'Lucky', name = 'Ace') =>
  rerolled(game, name, { toHit: 9 }, again(source, { toHit: 3 }));
const left = (game, name) => ownRerolls(game.view, { unitId: game.unit(name).id }).map((offer) => offer.left);

test('Lucky rolls a miss again, once for each level, and Undo gives the use back', () => {
  const game = withAce(['Lucky 2']).toCombat();
  expect(game.do(lucky(game)).lastLine).toBe(
    'Ace (A1) hit Warden (B1) for 2 (needed 6, rolled 9); Lucky rerolled a roll of 3, 1 reroll left',
  );
  expect(game.do(lucky(game)).refusal(lucky(game))).toBe('noUses');
  expect(left(game.undo(), 'Ace')).toEqual([1]);
});

test.each([
  ['a hit', [again('Lucky', { toHit: 6 })]],
  ['a second roll', [again('Lucky', { toHit: 3 }), again('Lucky', { toHit: 4 })]],
  ['without a formation', [again('pool', { toHit: 3 })]],
  ['for a target without the ability', [again(FLOAT, { toHit: 9 })]],
])('there is no reroll of %s', (_, rerolls) => {
  const game = withAce(['Lucky 4']).toCombat();
  expect(game.refusal(rerolled(game, 'Ace', { toHit: 9 }, ...rerolls))).toBe('noReroll');
});

test('a Battle formation shares its units + 2, and no unit makes more than 4 with its own Lucky', () => {
  const ace = { name: 'Ace', abilities: ['Lucky 2'] };
  const game = withPilots(formation('Line', 'Battle', ace, 'B', 'C', 'D')).toCombat();
  for (const source of ['Lucky', 'pool', 'pool', 'pool']) game.do(lucky(game, source));
  expect([left(game, 'Ace'), left(game, 'B')]).toEqual([[0, 0], [3]]);
  expect(game.refusal(lucky(game))).toBe('noUses');
  expect(left(destroy(game, 'Ace'), 'B')).toEqual([3]);
  expect(destroy(game, 'C').refusal(lucky(game, 'pool', 'B'))).toBe('noReroll');
});

test("the pool's counter falls with each unit's reroll", () => {
  const game = withPilots(formation('Line', 'Battle', 'A', 'B', 'C', 'D')).toCombat();
  expect(left(game, 'A')).toEqual([6]);
  const counts = ['A', 'B', 'C'].map((name) =>
    game
      .do(lucky(game, 'pool', name))
      .lastLine.split(', ')
      .at(-1),
  );
  expect(counts).toEqual(['5 rerolls left', '4 rerolls left', '3 rerolls left']);
});

test("Float Like a Butterfly spends the target's uses, on the attack roll and on a critical roll", () => {
  const game = withAce([], {}, { abilities: [`${FLOAT} 2`], armor: 0, structure: 9 }).toCombat();
  const both = [again(FLOAT, { toHit: 12 }), again(FLOAT, { critical: 12 }, 1)];
  game.do(rerolled(game, 'Ace', { toHit: 8, critical: 5 }, ...both));
  expect(game.lastLine).toContain('rerolled a critical roll of 12, 0 rerolls left');
  expect(game.refusal(rerolled(game, 'Ace', { toHit: 2 }, both[0]))).toBe('noUses');
});

test('a rerolled critical roll that an undo makes needless costs nothing', () => {
  const warden = { abilities: [`${FLOAT} 1`], armor: 2, structure: 9 };
  const game = withPilots(formation('Line', undefined, 'Ace', 'B'), warden).toCombat();
  game.attack('B', 'Warden', { toHit: 9 });
  game.do(rerolled(game, 'Ace', { toHit: 8, critical: 5 }, again(FLOAT, { critical: 12 }, 1)));
  expect(game.unit('Warden').pilotUses).toHaveLength(1);
  game.do({ type: 'undo', seq: game.seqOf('B (A2) hit') });
  expect(game.unit('Warden').pilotUses).toBeUndefined();
});

test("a paper unit's reroll is logged, and counted by its player", () => {
  const game = withAce([]).toCombat();
  const paper = {
    playerId: game.player('Ana').id,
    paper: { damage: [2, 2, 2, 0], pilotAbilities: ['Lucky 1'] },
  };
  expect(game.do(lucky(game, 'Lucky', paper)).lastLine).toMatch(/Lucky rerolled a roll of 3$/);
});
