import { expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';

function skirmish(settings) {
  return battle({ red: [1], blue: [1] })
    .bring('Ana', lance('Hammer', card('Mortar', { damage: '3/3/3', specials: ['LRM3/3/3', 'AC1/1/1'] })))
    .bring('Bo', lance('Wall', 'Warden'))
    .do({ type: 'setSettings', ...settings })
    .toCombat();
}

const atWoods = (game, munition: string) =>
  game.do({
    type: 'attack',
    round: 1,
    attacker: { unitId: game.unit('Mortar').id },
    target: { terrain: 'heavyWoods' },
    attack: { munition },
    rolls: [{ purpose: 'toHit', total: 11 }],
  });

test('smoke fired at terrain puts a cloud on the field, and Undo takes it off', () => {
  const game = atWoods(skirmish({ fire: true }), 'smoke');
  expect(game.lastLine).toContain('it lays heavy smoke: Smoke 1');
  expect(Object.values(game.view.field.clouds)).toMatchObject([{ density: 'heavy' }]);
  expect(game.undo().view.field.clouds).toEqual({});
});

test('flechette knows woods for what they are', () => {
  expect(atWoods(skirmish({ rules: { munitions: 'on' } }), 'flechette').lastLine).toContain(
    'for 4 (Flechette munition',
  );
});

test('what a munition leaves on a unit is in the log', () => {
  const game = skirmish({ rules: { munitions: 'on' } }).attack(
    'Mortar',
    'Warden',
    { toHit: 9 },
    { munition: 'magneticPulse' },
  );
  expect(game.lastLine).toContain('marked Magnetic pulse for the next round');
});

test('a count of hits is logged as one, and is no part of the dice statistics', () => {
  const game = skirmish({ rules: { variableDamage: 'attackRolls' } });
  const rolls = [11, 11, 2].map((total) => ({ purpose: 'toHit', total, counted: true }));
  game.do({ ...game.shot('Mortar', 'Warden'), rolls });
  expect(game.lastLine).toBe('Mortar (A1) hit Warden (B1) for 2 (needed 6, 2 of 3 rolls hit)');
  const { dice, players } = battleReport(game.game, game.now).combat;
  expect(dice.filter(({ rolled }) => rolled > 0)).toEqual([]);
  expect(players[0]).toMatchObject({ rolls: 3, rollsMade: 2 });
});
