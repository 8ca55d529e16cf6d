import { expect, test } from 'vitest';
import { aimShot } from '../../../../game/combat/shot.ts';
import { rollsOf } from '../../../../game/testing/battle.ts';
import { withAce } from '../../../../game/testing/pilots.ts';
import { resolveAttack } from '../../../../rules/attack/resolve.ts';
import { progressOf } from '../../../parts/dice/rollSteps.ts';
import { openAreaRerolls, openRerolls } from './rerolls.ts';

const FLOAT = 'Float Like a Butterfly';

function offered(rolls, ...earlier) {
  const game = withAce(['Lucky 1'], {}, { abilities: [`${FLOAT} 2`], armor: 0, structure: 9 }).toCombat();
  const shot = game.shot('Ace', 'Warden');
  const { attacker, target, attack } = aimShot(game.view, shot);
  const resolve = (dice) => resolveAttack(attacker, target, attack, game.view.settings.rules, dice);
  const open = openRerolls(game.view, shot, progressOf(resolve, rollsOf(rolls)), 6, earlier);
  return open.map(({ source, left, reroll }) => [source, left, reroll.at]);
}

test('only the newest roll is offered, to whoever may have it made again', () => {
  expect(offered({})).toEqual([]);
  expect(offered({ toHit: 3 })).toEqual([['Lucky', 1, 0]]);
  expect(offered({ toHit: 8 })).toEqual([[FLOAT, 2, 0]]);
  expect(offered({ toHit: 8, critical: 7 })).toEqual([[FLOAT, 2, 1]]);
});

test('nothing is offered while a second roll is due, or for one', () => {
  const critical = { source: FLOAT, at: 1, was: rollsOf({ critical: 12 }) };
  expect(offered({ toHit: 8 }, critical)).toEqual([]);
  expect(offered({ toHit: 8, critical: 7 }, critical)).toEqual([]);
});

test('in a strip, a miss is offered to the attacker and a hit to its own target', () => {
  const game = withAce(['Lucky 1'], {}, { abilities: [`${FLOAT} 1`] }).toCombat();
  const { attacker, target } = game.shot('Ace', 'Warden');
  const other = { playerId: game.view.sides[1].players[0].id, paper: { pilotAbilities: [`${FLOAT} 1`] } };
  const strip = {
    weapon: { label: 'Strafe', pattern: 'strip', rings: [{ damage: 2 }] },
    number: { parts: [], total: 7 },
    targets: [{ target: other }, { target }],
  };
  const at = (index, total) => ({ purpose: 'toHit', subject: `target${index}`, total });
  const open = (used, ...earlier) =>
    openAreaRerolls(game.view, strip, { attacker }, used, earlier).map(({ source, left }) => [source, left]);
  const floated = { source: FLOAT, at: 0, was: [at(0, 9)] };
  expect(open([at(0, 9), at(1, 6)])).toEqual([['Lucky', 1]]);
  expect([open([], floated), open([at(0, 8)], floated)]).toEqual([[], []]);
  expect(open([at(0, 8), at(1, 7)], floated)).toEqual([[FLOAT, 1]]);
  expect(open([at(0, 4), at(1, 6)], { ...floated, source: 'Lucky' })).toEqual([]);
});
