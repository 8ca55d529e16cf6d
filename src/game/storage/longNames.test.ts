import { expect, test } from 'vitest';
import { LIMITS } from '../engine/limits.ts';
import { battle, rollsOf } from '../testing/battle.ts';
import { FORMAT_VERSION, parseAction } from './action.ts';

/** As many code units as a name can have. */
const longest = (letter: string) => `${letter}${'\u0301'.repeat(15)}`.repeat(LIMITS.nameLength);
const paper = (game, player, name, facts = {}) => ({ playerId: game.player(player).id, paper: facts, name });

function expectToImport({ actions }) {
  const exported = JSON.parse(JSON.stringify(actions));
  expect(exported.map((action) => parseAction(action, FORMAT_VERSION))).toEqual(exported);
}

test('an engagement of two paper fighters with long names can be imported', () => {
  const game = battle({ red: [1], blue: [1] }).toCombat();
  const [one, other] = ['Ana', 'Bo'].map((player) =>
    paper(game, player, 'x'.repeat(LIMITS.nameLength), { type: 'AF', altitude: 'low' }),
  );
  const attack = { position: 'headOn', damageValue: 1 };
  expectToImport(game.attack(one, other, { toHit: 2 }, attack).attack(other, one, { toHit: 2 }, attack));
});

test('shots of a paper gun, with the longest names at every end, can be imported', () => {
  const game = battle({ red: [1], blue: [1] }).toCombat();
  const [attacker, spotter] = ['a', 'b'].map((letter) => paper(game, 'Ana', longest(letter)));
  const target = paper(game, 'Bo', longest('c'));
  for (const { id: playerId } of game.players)
    game.do({ type: 'renamePlayer', playerId, name: longest(playerId === target.playerId ? 'd' : 'e') });
  const gun = { round: 1, attacker, gun: 'ARTCM12' };
  const hit = { targets: [{ target }], rolls: rollsOf({ toHit: 12 }), oweRest: true };
  game
    .do({ type: 'fireGun', ...gun, ...hit, target })
    .do({ type: 'fireGun', ...gun, ...hit, spotter, attack: { kind: 'indirect' } })
    .do({ type: 'plotShell', ...gun, rounds: 0, counterBattery: { target, shellsSeen: 1 } });
  const [[shell]] = Object.values(game.view.artillery.shells);
  expectToImport(game.do({ type: 'landShell', round: 1, shellId: shell.id, ...hit }));
});

test('an air card that waited for none of five sides with the longest names can be imported', () => {
  const game = battle(Object.fromEntries([...'abcdef'].map((letter) => [longest(letter), [1]])));
  const sideIds = game.view.sides.map(({ id }) => id);
  game.do({ type: 'setSupportPoints', points: Object.fromEntries(sideIds.map((id) => [id, 5])) });
  for (const sideId of sideIds)
    game.do({ type: 'chooseSupport', sideId, hand: [{ cardId: 'lightBombing' }] });
  game.initiative(3, 4, 5, 6, 7, 8).toCombat();
  game.do({ type: 'declareSupport', round: 1, playerId: game.player('Ana').id, cardId: 'lightBombing' });
  const [playedId] = Object.keys(game.view.support.played);
  const rolls = rollsOf({ toHit: 9 });
  expectToImport(game.do({ type: 'rollSupport', round: 1, playedId, withoutAnswer: true, rolls }));
});
