import { describe, expect, test } from 'vitest';
import { rematchOf } from '../rematch.ts';
import { battle, rollsOf } from '../testing/battle.ts';
import { card, formation, lance } from '../testing/cards.ts';
import { comingSteps } from '../turns/steps.ts';
import { statusNow } from '../units/status.ts';
import { descentsOwed } from './descents.ts';

const FIGHTER = { type: 'AF', move: '6a', damage: '3/3/2', overheat: 1, armor: 7, specials: ['BOMB2'] };
const fighter = (name, differences = {}) => card(name, { ...FIGHTER, ...differences });
const of = (t, name) => ({ unitId: t.unit(name).id });
const flight = (t, name, move) => ({
  type: 'markMoves',
  round: t.view.round,
  moves: [{ ...of(t, name), move: { mode: 'ground', ...move } }],
});
const isWreck = (t, name) => statusNow(t.unit(name), t.view.settings.rules).destroyed;
const owed = (t) => descentsOwed(t.view).map(({ unit }) => unit.card.name);
const control = (t, name, total) => ({
  type: 'controlRoll',
  round: t.view.round,
  ...of(t, name),
  rolls: rollsOf({ control: total }),
});

/** Ana has Shrike and Anvil, and Bo has Tern, Warden and Kiln. */
function skies(shrike = fighter('Shrike'), abilities = undefined) {
  return battle({ red: [1], blue: [1] }, { settings: { pilotAbilities: true, formations: true } })
    .bring('Ana', { name: 'Wing', units: [{ card: shrike, abilities }] }, lance('Line', 'Anvil'))
    .bring('Bo', lance('Flight', fighter('Tern')), lance('Wall', 'Warden', card('Kiln', { move: '4"' })));
}

function aloft(t, shrike = 'low', tern = 'low') {
  t.initiative(4, 9);
  return t
    .do(flight(t, 'Shrike', { altitude: shrike }))
    .do(flight(t, 'Tern', { altitude: tern }))
    .toCombat();
}

describe('moving', () => {
  test('aerospace units move after all the ground units, in an order of their own, as the queue foretold', () => {
    const t = battle({ red: [1], blue: [3] })
      .bring('Ana', lance('Wing', fighter('Shrike')), lance('Pair', fighter('Tern')), lance('Line', 'Anvil'))
      .edit('setPaperFlying', 'Bo', { lances: 1 })
      .initiative(4, 9);
    const foretold = [t.up, ...comingSteps(t.view).map((shares) => t.describe(shares))].join(' | ');
    expect(t.fork().finish('Ana', 'Bo').view.airMoves).toBe(true);
    expect([t.playPhase(), foretold]).toEqual(Array(2).fill('Ana | Bo×2 | Ana×2 | Bo'));
  });

  test('they are not deployed, since they enter in round 1', () => {
    const t = skies().do({ type: 'setSettings', deployment: true }).do({ type: 'startGame' });
    expect([t.playPhase(), t.view.round]).toEqual(['Ana | Bo', 1]);
  });

  test('a lance of both kinds moves once with each', () => {
    const t = battle({ red: [1], blue: [1] })
      .bring('Ana', lance('Air', 'Anvil', fighter('Shrike')))
      .initiative(4, 9);
    expect(t.playPhase()).toBe('Ana | Bo | Ana');
  });

  test('a fighter that arrives takes no turn from the ground units', () => {
    const t = battle({ red: [1], blue: [1] })
      .bring('Ana', lance('Line', 'Anvil'))
      .initiative(4, 9);
    expect(t.bring('Ana', lance('Wing', fighter('Shrike'))).playPhase()).toBe('Ana | Bo | Ana');
  });

  test('a fighter never stands still, keeps its altitude, and cannot be charged', () => {
    const t = skies().initiative(4, 9);
    t.do(flight(t, 'Shrike', { mode: 'still', altitude: 'high' }));
    expect([t.lastLine, t.unit('Shrike').move]).toEqual([
      'Shrike (A1) flew at High altitude',
      { mode: 'ground', altitude: 'high' },
    ]);
    const charge = { kind: 'charge', targetId: t.unit('Shrike').id, inches: 6 };
    expect(t.refusal(flight(t, 'Warden', { charge }))).toBe('impossibleMove');
    expect(t.refusal(flight(t, 'Warden', { altitude: 'low' }))).toBe('impossibleMove');
    t.toEnd().toCombat().attack('Shrike', 'Warden', { toHit: 2 });
    expect(t.lastLine).toContain('strike from High, needed 11');
  });
});

describe('strafing and bombing', () => {
  const strafe = (t, fields = {}) => ({
    type: 'strafe',
    round: 1,
    attacker: of(t, 'Shrike'),
    targets: [{ target: of(t, 'Warden') }, { target: of(t, 'Kiln'), cover: { woods: 'light' } }],
    rolls: rollsOf({ toHit: [9, 8] }),
    ...fields,
  });
  const bomb = (t, name, fields = {}) => ({
    type: 'dropBomb',
    round: 1,
    attacker: of(t, 'Shrike'),
    bomb: name,
    rolls: rollsOf({ toHit: 5 }),
    ...fields,
  });

  test('a strafe rolls at each unit by its own number, and is one Undo', () => {
    const t = aloft(skies());
    t.do(strafe(t, { attack: { overheat: 1 } }));
    expect(t.lastLine).toContain('for 3 (needed 9, rolled 9)');
    expect(t.lastLine).toContain('for 3 (needed 8, rolled 8)');
    expect(t.unit('Shrike').combat).toMatchObject({ attacks: 1, overheat: 1 });
    t.undo();
    expect(['Warden', 'Kiln'].map((name) => t.unit(name).pending)).toEqual([undefined, undefined]);
    expect(t.unit('Shrike').combat).toBeUndefined();
  });

  test('a strafe is from Low, and reaches only the ground', () => {
    const [high, low] = [aloft(skies(), 'middle'), aloft(skies())];
    expect(high.refusal(strafe(high))).toBe('tooHigh');
    expect(low.refusal(strafe(low, { targets: [{ target: of(low, 'Tern') }] }))).toBe('targetAirborne');
  });

  test('a strafe at a reserve is refused as one at a unit that does not exist', () => {
    const t = aloft(skies().bring('Bo', { ...lance('Hidden', fighter('Petrel')), reserve: true }));
    const at = (unitId) => t.attempt(strafe(t, { targets: [{ target: { unitId } }] }), 'Ana');
    expect(at(t.unit('Petrel').id)).toEqual(at('u999'));
  });

  test('bombs are loaded, are spent one by one as a single attack, and come back with Play again', () => {
    const t = skies();
    const load = (...bombs) => ({ type: 'loadBombs', ...of(t, 'Shrike'), bombs });
    expect(t.refusal(load('cluster', 'cluster', 'cluster'))).toBe('tooManyBombs');
    aloft(t.do(load('cluster', 'highExplosive')));
    t.do(bomb(t, 'highExplosive', { targets: [{ target: of(t, 'Warden') }] }));
    expect([t.unit('Warden').pending.armor, t.unit('Shrike').bombs]).toEqual([2, ['cluster']]);
    expect(t.refusal(bomb(t, 'highExplosive'))).toBe('noSuchBomb');
    expect(t.do(bomb(t, 'cluster')).lastLine).not.toContain('not its first');
    const [wing] = rematchOf(t.game, { host: true, sideIds: [], playerIds: [] }, true).sides[0].players[0]
      .force;
    expect(wing.units[0].bombs).toEqual(['highExplosive', 'cluster']);
  });

  test("a Strike Squadron's Golden Goose counts", () => {
    const wing = ['Shrike', 'Kite', 'Skua'].map((name) => ({ name, ...FIGHTER, role: 'Attack' }));
    const t = battle({ red: [1], blue: [1] }, { settings: { formations: true } })
      .bring('Ana', formation('Wing', 'Strike Squadron', ...wing))
      .bring('Bo', lance('Wall', 'Warden'))
      .toCombat();
    const goose = ['Shrike', 'Kite', 'Skua'].find((name) =>
      t.unit(name).pilotAbilities?.includes('Golden Goose'),
    );
    expect(t.attack(goose, 'Warden', { toHit: 2 }).lastLine).toContain('needed 6');
  });
});

describe('attacks in a round', () => {
  test('a large craft attacks once from each arc', () => {
    const arcs = ['Front: 4/4/-/-', 'Rear: 2/-/-/-'];
    const t = aloft(skies(fighter('Shrike', { type: 'DS', move: '4p', damage: '0/0/0', overheat: 0, arcs })));
    const fire = (battery) =>
      t.attack('Shrike', 'Warden', { toHit: 2 }, { battery }).lastLine.includes('not its first');
    expect([fire(undefined), fire('Rear'), fire('Front')]).toEqual([false, false, true]);
  });

  test('a Ground-Hugger strikes twice', () => {
    const t = aloft(skies(undefined, ['Ground-Hugger']));
    const fire = () => t.attack('Shrike', 'Warden', { toHit: 2 }).lastLine.includes('not its first');
    expect([fire(), fire(), fire()]).toEqual([false, false, true]);
  });
});

describe('air to air', () => {
  const duel = (t, type, totals, fields = {}) => ({
    type,
    round: 1,
    attacker: of(t, 'Shrike'),
    target: of(t, 'Tern'),
    rolls: rollsOf({ control: totals }),
    ...fields,
  });

  test('one pair of Control Rolls holds for both units', () => {
    const t = aloft(skies());
    expect(t.do(duel(t, 'engage', [7, 5])).lastLine).toContain('Shrike (A1) is tailing');
    expect(t.refusal(duel(t, 'engage', [7, 7]))).toBe('engaged');
    expect(t.refusal(t.shot('Tern', 'Shrike', { toHit: 9 }, { position: 'headOn' }))).toBe('tailed');
    expect(t.attack('Shrike', 'Tern', { toHit: 4, critical: 7 }).lastLine).toContain(
      'for 4 (tailing, needed 4',
    );
  });

  test('Lucky rolls a failed Control Roll again, once', () => {
    const t = aloft(skies(undefined, ['Lucky 1']));
    expect(t.refusal(duel(t, 'engage', [7, 5], { lucky: { attacker: 6 } }))).toBe('noReroll');
    t.do(duel(t, 'engage', [7, 7], { lucky: { attacker: 3 } }))
      .attack('Tern', 'Shrike', { toHit: 9 })
      .toEnd();
    expect(t.refusal({ ...control(t, 'Shrike', 8), lucky: 3 })).toBe('noUses');
  });

  test('Ride the Wash costs two altitudes, or is a crash', () => {
    const [high, low] = ['high', 'middle'].map((altitude) =>
      aloft(skies(undefined, ['Ride the Wash']), altitude, altitude),
    );
    expect(
      high
        .do(duel(high, 'rideTheWash', 8))
        .toEnd()
        .nextRound()
        .unit('Tern').flight.level,
    ).toBe('low');
    expect(isWreck(low.do(duel(low, 'rideTheWash', 8)).toEnd(), 'Tern')).toBe(true);
  });
});

describe('the End Phase', () => {
  const winged = (altitude) => aloft(skies(), altitude).attack('Warden', 'Shrike', { toHit: 11 }).toEnd();

  test('a damaged fighter that fails its Control Roll at Low crashes', () => {
    const t = winged('low');
    expect(owed(t)).toEqual(['Shrike']);
    expect(isWreck(t.do(control(t, 'Shrike', 5)), 'Shrike')).toBe(true);
    expect(t.player('Ana').lances).toBe(1);
  });

  test('from higher up it drops, and may not climb in the next round', () => {
    const t = winged('high');
    expect(t.do(control(t, 'Shrike', 5)).refusal(control(t, 'Shrike', 9))).toBe('notOwed');
    t.nextRound().initiative(4, 9);
    expect(t.refusal(flight(t, 'Shrike', { altitude: 'high' }))).toBe('tooHigh');
    t.toEnd().nextRound().initiative(4, 9);
    expect(t.refusal(flight(t, 'Shrike', { altitude: 'high' }))).toBe('accepted');
  });

  test('the next round makes a roll that is still owed', () => {
    const t = winged('low');
    t.dice = [1, 1];
    expect(t.nextRound().lastLine).toContain('crashes and is destroyed');
  });

  test('undoing the hit takes the crash back too', () => {
    const t = winged('low');
    t.do(control(t, 'Shrike', 5)).do({ type: 'undo', seq: t.seqOf('hit Shrike') });
    expect([isWreck(t, 'Shrike'), owed(t), t.player('Ana').lances]).toEqual([false, [], 2]);
  });

  test('a fighter that is shut down drops without a roll, and a landed one does not', () => {
    const t = skies().initiative(4, 9);
    t.do(flight(t, 'Shrike', { altitude: 'middle' })).do(flight(t, 'Tern', { landed: true }));
    for (const name of ['Shrike', 'Tern'])
      t.do({ type: 'correctUnit', ...of(t, name), condition: { heat: 4 } });
    t.toEnd().nextRound();
    expect(['Shrike', 'Tern'].map((name) => t.unit(name).flight.level)).toEqual(['low', 'landed']);
  });

  test('a paper fighter is told of its threshold and its Control Roll', () => {
    const t = aloft(skies()).attack(
      'Anvil',
      { playerId: skies().player('Bo').id, paper: { type: 'AF', altitude: 'low' } },
      { toHit: 9 },
    );
    const [{ text }] = Object.values(t.view.notices);
    expect(text).toMatch(/threshold is under 2.*Control Roll/);
  });
});
