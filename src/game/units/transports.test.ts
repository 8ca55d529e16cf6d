import { describe, expect, test } from 'vitest';
import { battleReport } from '../report/report.ts';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { statusNow } from './status.ts';

const troops = (name, ...specials) =>
  card(name, { type: 'BA', move: '6"j', armor: 1, structure: 2, specials });
const BARROW = card('Barrow', { type: 'CV', move: '8"t', armor: 1, structure: 1, specials: ['IT4'] });

/** Red moves by single units. Ana has the carriers and Bo the infantry. */
function column(options = {}) {
  return battle({ red: [0, 0], blue: [0] }, options)
    .do({ type: 'setSettings', moveBy: 'unit' })
    .bring('Ana', lance('Wheels', BARROW, card('Lantern', { specials: ['OMNI'] })))
    .bring('Bo', lance('Boots', troops('Burrs', 'CAR4', 'MEC'), troops('Ticks', 'CAR4', 'MEC')))
    .bring('Cy', lance('Wall', card('Warden', { damage: '5/5/5', armor: 20 })));
}

const ids = (game, unit, carrier?) => ({
  unitId: game.unit(unit).id,
  ...(carrier && { carrierId: game.unit(carrier).id }),
});
const aboard = (game, unit, carrier) => game.do({ type: 'setAboard', ...ids(game, unit, carrier) });
const mount = (game, unit, carrier) => ({
  type: 'mount',
  round: game.view.round,
  ...ids(game, unit, carrier),
});
const dismount = (game, unit, more = {}) => ({
  type: 'dismount',
  round: game.view.round,
  ...ids(game, unit),
  ...more,
});
/** How many turns each player gets in this round's Movement. */
function counts(game) {
  const rest = game.fork();
  if (rest.view.phase !== 'movement') rest.initiative(4, 9);
  const steps = rest.playPhase().split(/ [|+] /);
  const turnsOf = (name) =>
    steps.filter((step) => step.startsWith(name)).map((step) => Number(step.split('×')[1] ?? 1));
  return game.players.map(({ name }) => turnsOf(name).reduce((a, b) => a + b, 0));
}
const isDestroyed = (game, name) => statusNow(game.unit(name), game.view.settings.rules).destroyed;
const SHORT = { range: 'short' };

describe('getting on and off', () => {
  test('a unit that starts mounted takes no turn, and Undo gives it back', () => {
    const game = aboard(column(), 'Burrs', 'Barrow');
    expect([game.lastLine, counts(game)]).toEqual(['Burrs (B1) was put inside Barrow (A1)', [2, 1, 1]]);
    expect(counts(game.undo())).toEqual([2, 2, 1]);
  });

  test('a carrier takes no more than it has room for, and a second tap changes nothing', () => {
    const game = aboard(column(), 'Burrs', 'Barrow');
    const put = (unit, carrier) => game.attempt({ type: 'setAboard', ...ids(game, unit, carrier) }).message;
    expect([put('Ticks', 'Barrow'), put('Burrs', 'Barrow'), put('Lantern', 'Barrow')]).toEqual([
      'Barrow has room for CAR 4, and these need 8.',
      'Burrs (B1) is inside Barrow (A1) already.',
      'Lantern (A2) has no CAR and no clamps, so nothing can carry it.',
    ]);
  });

  test('mounting is the move of that round, and the next round goes without the passenger', () => {
    const game = column().initiative(4, 9);
    game.do(mount(game, 'Burrs', 'Barrow'));
    expect(counts(game)).toEqual([2, 2, 1]);
    expect(game.refusal(dismount(game, 'Burrs'))).toBe('oncePerRound');
    expect(counts(game.toEnd().nextRound())).toEqual([2, 1, 1]);
  });

  test('a unit that dismounts may attack at once, and has its own move from the next round', () => {
    const game = aboard(column(), 'Burrs', 'Barrow').initiative(4, 9);
    expect(game.refusal(dismount(game, 'Burrs', { jump: true }))).toBe('impossibleMove');
    game.do(dismount(game, 'Burrs'));
    expect([counts(game), game.refusal(dismount(game, 'Burrs'))]).toEqual([[2, 1, 1], 'notAboard']);
    expect(game.refusal(mount(game, 'Ticks', 'Barrow'))).toBe('oncePerRound');
    expect(game.toCombat().attack('Burrs', 'Warden', { toHit: 11 }, SHORT).lastLine).toContain('hit Warden');
    expect(counts(game.toEnd().nextRound())).toEqual([2, 2, 1]);
  });

  test('a dismount that comes a round late is refused', () => {
    const game = aboard(column(), 'Burrs', 'Barrow').initiative(4, 9);
    const late = dismount(game, 'Burrs');
    expect(game.toEnd().nextRound().initiative(4, 9).refusal(late)).toBe('wrongMoment');
  });

  test('a forgotten dismount can be entered in Combat, but not once the carrier is lost', () => {
    const game = aboard(column(), 'Burrs', 'Barrow').toCombat();
    expect(game.fork().refusal(dismount(game, 'Burrs'))).toBe('accepted');
    game.do({ type: 'takeDamage', unitId: game.unit('Barrow').id, damage: 30, rollRest: true });
    expect(game.refusal(dismount(game, 'Burrs'))).toBe('inAction');
    expect(game.undo().refusal(dismount(game, 'Burrs'))).toBe('accepted');
  });

  test('a unit that has spotted or made an extra attack neither mounts late nor leaves for the reserve', () => {
    const scouts = lance('Scouts', troops('Gnats', 'CAR4', 'TAG'));
    const game = column()
      .bring('Bo', scouts, lance('Guns', card('Lobber', { specials: ['IF1'] })))
      .toCombat();
    const deeds = [
      game.shot('Gnats', 'Warden', { toHit: 11 }, { ...SHORT, extra: 'TAG' }),
      { ...game.shot('Lobber', 'Warden', { toHit: 2 }, { kind: 'indirect' }), spotter: ids(game, 'Gnats') },
    ];
    const leavings = [
      mount(game, 'Gnats', 'Barrow'),
      { type: 'editLance', lanceId: game.lance('Scouts').id, reserve: true },
    ];
    for (const leave of leavings) {
      expect(game.fork().refusal(leave)).toBe('accepted');
      for (const deed of deeds) expect(game.fork().do(deed).refusal(leave)).toBe('inAction');
    }
  });

  test('a passenger neither shoots nor is shot', () => {
    const game = aboard(column(), 'Burrs', 'Barrow').toCombat();
    const shots = [game.shot('Burrs', 'Warden', { toHit: 9 }), game.shot('Warden', 'Burrs', { toHit: 9 })];
    expect(shots.map((shot) => game.refusal(shot))).toEqual(['carried', 'carried']);
  });

  test("an enemy's reserve is refused as a carrier like a unit that does not exist", () => {
    const game = column().bring('Cy', { ...lance('Ambush', { ...BARROW, name: 'Cart' }), reserve: true });
    const onto = (carrierId) => game.attempt({ type: 'setAboard', ...ids(game, 'Burrs'), carrierId }, 'Bo');
    expect(onto(game.unit('Cart').id)).toEqual(onto('nothing'));
    expect(onto('nothing').code).toBe('noSuchUnit');
  });
});

describe('a carrier under fire', () => {
  const ridden = () => aboard(column(), 'Burrs', 'Lantern').toCombat();

  test('on a 5 the rider takes what it can, and the carrier the rest', () => {
    const game = ridden().attack('Warden', 'Lantern', { toHit: 11, rider: 5 }, SHORT).toEnd();
    expect([isDestroyed(game, 'Burrs'), game.unit('Lantern').condition.lostArmor]).toEqual([true, 2]);
    expect(game.unit('Burrs').aboard).toBeFalsy();
  });

  test('on a 4 the carrier takes it all', () => {
    const game = ridden().attack('Warden', 'Lantern', { toHit: 11, rider: 4, critical: 5 }, SHORT).toEnd();
    expect([game.unit('Burrs').condition.lostArmor, game.unit('Lantern').condition.lostArmor]).toEqual([
      0, 4,
    ]);
  });

  test('its loss destroys those inside, in the End Phase, and a correction brings both back', () => {
    const game = aboard(column(), 'Burrs', 'Barrow').toCombat();
    game.attack('Warden', 'Barrow', { toHit: 11 }, SHORT);
    expect(isDestroyed(game, 'Burrs')).toBe(false);
    expect(isDestroyed(game.toEnd(), 'Burrs')).toBe(true);
    game.do({
      type: 'correctUnit',
      ...ids(game, 'Barrow'),
      condition: { lostArmor: 0, lostStructure: 0, effects: [] },
    });
    expect([isDestroyed(game, 'Burrs'), game.unit('Burrs').aboard?.berth]).toEqual([false, 'inside']);
  });

  test('whoever destroys it has the kills of those inside too, unless a correction brings them back', () => {
    const game = aboard(column(), 'Burrs', 'Barrow').toCombat();
    const kills = () => {
      const { players, units } = battleReport(game.game, game.now).combat;
      return [players[0], units[0]].map(({ name, kills }) => `${name} ${kills}`);
    };
    game.attack('Warden', 'Barrow', { toHit: 11 }, SHORT).toEnd();
    expect(kills()).toEqual(['Cy 2', 'Warden (C1) 2']);
    game.do({ type: 'removeUnit', ...ids(game, 'Barrow') });
    expect(kills()).toEqual(['Cy 2', 'Warden (C1) 2']);
    game.do({ type: 'correctUnit', ...ids(game, 'Burrs'), condition: { effects: [] } });
    expect(kills()).toEqual(['Cy 1', 'Warden (C1) 1']);
  });

  test('its loss sets a rider down, which moves by itself in the next round', () => {
    const game = ridden();
    game.do({ type: 'correctUnit', ...ids(game, 'Lantern'), pending: { effects: ['destroyed'] } });
    game.toEnd().nextRound();
    expect([isDestroyed(game, 'Burrs'), counts(game)]).toEqual([false, [1, 2, 1]]);
  });

  test('a hit that takes effect at once tells of the carrier before its passenger', () => {
    const game = aboard(column(), 'Burrs', 'Barrow').toCombat().toEnd();
    const hits = [
      { ...game.shot('Warden', 'Barrow', { toHit: 11 }, SHORT), late: true },
      { type: 'takeDamage', ...ids(game, 'Barrow'), damage: 2 },
    ];
    for (const hit of hits)
      expect(game.fork().do(hit).lastLine).toMatch(/; destroyed; Burrs \(B1\) is lost with its carrier$/);
  });

  test('undoing the fatal hit in the End Phase saves the passenger too', () => {
    const game = aboard(column(), 'Burrs', 'Barrow').toCombat();
    const seq = game.attack('Warden', 'Barrow', { toHit: 11 }, SHORT).game.seq;
    game.toEnd().do({ type: 'undo', seq });
    expect([isDestroyed(game, 'Barrow'), isDestroyed(game, 'Burrs')]).toEqual([false, false]);
    expect(counts(game.nextRound())).toEqual([2, 1, 1]);
  });
});

describe('a load in the roster', () => {
  test('removing the carrier sets its passenger down', () => {
    const game = aboard(column(), 'Burrs', 'Barrow');
    game.do({ type: 'removeUnit', ...ids(game, 'Barrow') });
    expect([Boolean(game.unit('Burrs').aboard), counts(game)]).toEqual([false, [1, 2, 1]]);
  });

  test('a force can arrive mounted in reserve, and enters together', () => {
    const carts = { ...lance('Carts', { ...BARROW, name: 'Cart' }), reserve: true };
    const seats = [{ unit: 0, lance: 0, carrier: 0 }];
    const game = column().bring('Cy', carts, {
      ...lance('Fleas', troops('Flea', 'CAR4')),
      reserve: true,
      seats,
    });
    expect(JSON.stringify([game.viewAs('Ana'), game.log('Ana')])).not.toMatch(/Cart|Flea/);
    game.do({ type: 'editLance', lanceId: game.lance('Carts').id, reserve: false });
    expect([Boolean(game.lance('Fleas').reserve), counts(game)]).toEqual([false, [2, 2, 2]]);
  });
});
