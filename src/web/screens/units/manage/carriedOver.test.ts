import { expect, test } from 'vitest';
import { unitsOf } from '../../../../forces/force.ts';
import { battle } from '../../../../game/testing/battle.ts';
import { card, lance } from '../../../../game/testing/cards.ts';
import { forceSummary } from '../../forces/wording.ts';
import { forceOf } from './carriedOver.ts';

test('a force leaves with its pending heat, without its stuns, and with no points for wrecks', () => {
  const game = battle({ red: [1], blue: [1] })
    .bring(
      'Ana',
      lance('Hammer', card('Kiln', { overheat: 2 }), card('Barrow', { type: 'CV', move: '8"t' }), 'Thimble'),
    )
    .bring('Bo', lance('Wall', 'Warden'))
    .toCombat()
    .attack('Kiln', 'Warden', { toHit: 2 }, { overheat: 2 })
    .attack('Warden', 'Barrow', { toHit: 12, critical: 3, motive: 2 })
    .attack('Warden', 'Thimble', { toHit: 12, critical: 12 });
  for (const { view } of [game.fork(), game.toEnd()]) {
    const force = forceOf(view, view.sides[0].players[0]);
    const [kiln, barrow] = unitsOf(force);
    expect([kiln.condition.heat, barrow.condition.lostArmor, barrow.condition.effects]).toEqual([2, 2, []]);
    expect(forceSummary(force)).toBe('1 lance · 3 units, 1 destroyed · 50 PV');
  }
});
