import { describe, expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { statusNow } from '../units/status.ts';
import { remindersOf } from './reminders.ts';

function duel(...specials) {
  return battle({ red: [1], blue: [1] })
    .bring('Ana', lance('Signal', card('Beacon', { specials })))
    .bring('Bo', lance('Wall', card('Warden', { armor: 20 })));
}

const about = (game, type, more = {}) => ({
  type,
  round: game.view.round,
  unitId: game.unit('Beacon').id,
  ...more,
});
const status = (game) => statusNow(game.unit('Beacon'), game.view.settings.rules);

describe('Initiative bonuses', () => {
  const withOption = (game) => game.do({ type: 'setSettings', initiativeBonuses: true });
  const rollRed = (game) =>
    game.do({ type: 'setInitiative', round: game.view.round, rolls: { [game.side('Red').id]: 5 } });
  const started = (game) => game.do({ type: 'startGame' });
  const total = (game) => {
    const { dice, bonus } = game.game.battle.initiative.rolls[game.side('Red').id];
    return dice + bonus;
  };

  test('each token adds 1, and only with the option', () => {
    expect(total(rollRed(started(duel('MHQ4', 'RCN'))))).toBe(5);
    expect(total(rollRed(started(withOption(duel('MHQ4', 'RCN')))))).toBe(8);
  });

  test('a holder that is jammed after the roll takes its bonus off, for that round only', () => {
    const game = rollRed(started(withOption(duel('RCN'))));
    expect(total(game.do(about(game, 'jamToken', { jammed: true })))).toBe(5);
    expect(game.refusal(about(game, 'jamToken', { jammed: true }))).toBe('noChange');
    expect(total(rollRed(game.initiative(9).toEnd().nextRound()))).toBe(6);
  });

  test('a reserve adds nothing, since the bonus would tell of it', () => {
    const hidden = { ...lance('Ambush', card('Tent', { specials: ['MHQ4'] })), reserve: true };
    expect(total(rollRed(started(withOption(duel()).bring('Ana', hidden))))).toBe(5);
  });

  test('a token stays where it is once the side has rolled', () => {
    const game = withOption(duel('RCN')).bring('Ana', lance('Eyes', card('Scout', { specials: ['RCN'] })));
    const place = (name) => ({ type: 'placeToken', token: 'recon', unitId: game.unit(name).id });
    expect([game.refusal(place('Warden')), game.refusal(place('Scout'))]).toEqual(['noToken', 'accepted']);
    expect(rollRed(started(game)).refusal(place('Beacon'))).toBe('tokensFixed');
  });
});

describe('counted uses', () => {
  test('they run out, can be given back, and are there again in the next round', () => {
    const game = duel('MDS2').initiative(4, 9);
    const spend = (by) => game.refusal(about(game, 'spendUse', { key: 'MDS', by }));
    const left = () => remindersOf(game.view, game.unit('Beacon'), 'movement')[0].uses.left;
    expect([spend(-1), spend(1), spend(1), spend(1)]).toEqual(['noChange', 'accepted', 'accepted', 'noUses']);
    expect([left(), spend(-1), left()]).toEqual([0, 'accepted', 1]);
    const late = about(game, 'spendUse', { key: 'MDS', by: 1 });
    expect([game.toEnd().nextRound().refusal(late), left()]).toEqual(['wrongMoment', 2]);
  });
});

describe('the End Phase', () => {
  function damagedEngine() {
    const game = duel('EE');
    game.do({ type: 'correctUnit', unitId: game.unit('Beacon').id, condition: { effects: ['engine'] } });
    return game.toCombat();
  }
  const fired = () => damagedEngine().attack('Beacon', 'Warden', { toHit: 2 }).toEnd();

  test('a damaged combustion engine rolls once if it fired, and explodes on a 12', () => {
    const quiet = damagedEngine().toEnd();
    expect(quiet.refusal(about(quiet, 'rollEngine', { dice: 12 }))).toBe('notOwed');
    const game = fired();
    expect(status(game.do(about(game, 'rollEngine', { dice: 11 }))).destroyed).toBe(false);
    expect(game.refusal(about(game, 'rollEngine', { dice: 12 }))).toBe('notOwed');
    expect(status(game.undo().do(about(game, 'rollEngine', { dice: 12 }))).destroyed).toBe(true);
  });

  test('a roll that nobody made is made by the app as the round ends', () => {
    const game = fired();
    game.dice = [6, 6];
    expect(game.nextRound().lastLine).toContain('rolled 12 (app dice) for its damaged engine: it explodes');
    expect(status(game).destroyed).toBe(true);
  });

  test("a 'Mech with TSM may choose 1 heat, and think again", () => {
    const game = duel('TSM').toCombat().toEnd();
    const choose = (on) => status(game.do(about(game, 'runHot', { on }))).heat;
    expect([choose(true), choose(false), choose(true)]).toEqual([1, 0, 1]);
    const plain = duel().toCombat().toEnd();
    expect(plain.refusal(about(plain, 'runHot', { on: true }))).toBe('cannotRunHot');
  });
});
