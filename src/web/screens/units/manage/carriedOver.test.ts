import { describe, expect, test } from 'vitest';
import { withAbility } from '../../../../forces/edit.ts';
import { unitsOf } from '../../../../forces/force.ts';
import { writeForceJson } from '../../../../forces/formats/lancecall.ts';
import { readForce } from '../../../../forces/read.ts';
import { writeForceCsv } from '../../../../forces/writeCsv.ts';
import { battle } from '../../../../game/testing/battle.ts';
import { card, formation, lance } from '../../../../game/testing/cards.ts';
import { withPilots } from '../../../../game/testing/pilots.ts';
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

describe('a force that is saved from a game', () => {
  const ace = { name: 'Ace', abilities: ['Hot Dog', 'Lucky 2'], commander: true };
  const savedAt = (heat: number) => {
    const game = withPilots({ ...formation('Line', 'Fire', ace, 'B', 'C'), kind: 'star' }).toCombat();
    game.do({ type: 'correctUnit', unitId: game.unit('Ace').id, condition: { heat } });
    return forceOf(game.view, game.view.sides[0].players[0]);
  };

  test.each([
    ['JSON', writeForceJson],
    ['CSV', writeForceCsv],
  ])("keeps its formation, its pilots' own abilities and a Hot Dog's shutdown, in %s", async (_, write) => {
    const { force, warnings } = await readForce(write(savedAt(5)));
    expect(warnings).toEqual([]);
    expect(force.lances).toMatchObject([{ formation: 'Fire', kind: 'star' }]);
    expect(
      unitsOf(force).map(({ abilities, commander, condition }) => [abilities, commander, condition.heat]),
    ).toEqual([
      [['Hot Dog', 'Lucky 2'], true, 5],
      [undefined, undefined, 0],
      [undefined, undefined, 0],
    ]);
    expect(withPilots(force.lances).unit('Ace').condition.heat).toBe(5);
  });

  test('stays shut down, and can be brought again, when Hot Dog is taken away', () => {
    const cooled = withAbility(unitsOf(savedAt(5))[0], 'Hot Dog');
    expect(withPilots({ name: 'Line', units: [cooled] }).unit('Ace').condition.heat).toBe(4);
  });
});
