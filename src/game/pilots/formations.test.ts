import { describe, expect, test } from 'vitest';
import { HOST, whoIs } from '../engine/rights.ts';
import { rematchOf } from '../rematch.ts';
import { battle } from '../testing/battle.ts';
import { formation } from '../testing/cards.ts';
import { destroy, holdersOf, withPilots } from '../testing/pilots.ts';
import { statusNow } from '../units/status.ts';
import { bonusOf } from './bonus.ts';

const FOUR = ['A', 'B', 'C', 'D'];
const lanceOf = (type, ...more) => withPilots(formation('Line', type, ...FOUR, ...more));
const assign = (game, names, more = {}) => ({
  type: 'assignBonus',
  round: game.view.round,
  lanceId: game.lance('Line').id,
  holders: names.map((each) => {
    const [name, ...picks] = [each].flat();
    return { unitId: game.unit(name).id, ...(picks.length > 0 && { picks }) };
  }),
  ...more,
});

test('a bonus needs its option, and comes and goes with it', () => {
  const game = lanceOf('Striker');
  const move = () => statusNow(game.unit('A'), game.view.settings.rules).ground;
  expect(move().parts.at(-1)).toEqual({ label: 'Speed Demon', value: 2 });
  game.do({ type: 'setSettings', formations: false });
  expect(move().total).toBe(10);
  game.undo();
  expect(move().total).toBe(12);
});

describe('a bonus that is handed out each round', () => {
  test("stays with last round's holders", () => {
    const game = lanceOf('Fire');
    expect(holdersOf(game, 'Sniper')).toEqual(['A', 'B']);
    game.do({ type: 'startGame' }).do(assign(game, ['C', 'D']), 'Ana');
    expect(game.lastLine).toBe("Ana's Line gave Sniper to C (A3) and D (A4)");
    game.toCombat().attack('C', 'Warden', { toHit: 8 }, { range: 'long' });
    expect(game.lastLine).toContain('hit Warden (B1) for 1 (needed 8');
    expect(holdersOf(game.toEnd().nextRound(), 'Sniper')).toEqual(['C', 'D']);
  });

  test('stays where it is once it has been used to intimidate', () => {
    const game = lanceOf('Assault').toCombat();
    const target = { unitId: game.unit('Warden').id };
    game.do({ type: 'taunt', round: 1, kind: 'intimidate', unitId: game.unit('A').id, target, dice: 4 });
    expect(game.refusal(assign(game, ['C', 'D']))).toBe('wrongMoment');
    expect(
      game
        .toEnd()
        .nextRound()
        .refusal(assign(game, ['C', 'D'])),
    ).toBe('accepted');
  });

  test('goes to half of those that are left, and passes on from a wreck', () => {
    const game = lanceOf('Fire', 'E');
    expect(holdersOf(destroy(game.do(assign(game, ['D', 'E'])), 'E'), 'Sniper')).toEqual(['A', 'D']);
    expect(holdersOf(destroy(game, 'A'), 'Sniper')).toEqual(['D']);
    expect(holdersOf(destroy(game, 'B'), 'Sniper')).toEqual([]);
    expect(game.refusal(assign(game, ['C']))).toBe('noBonus');
  });

  test('cannot be passed on after an attack, or by a tap from an earlier round', () => {
    const game = lanceOf('Fire').toCombat().attack('A', 'Warden', { toHit: 2 });
    const late = assign(game, ['C']);
    expect(game.refusal(late)).toBe('wrongMoment');
    expect(game.toEnd().nextRound().refusal(late)).toBe('wrongMoment');
    expect(game.refusal(assign(game, ['C']))).toBe('accepted');
  });

  test('cannot be taken back alone from under an attack that used it', () => {
    const game = lanceOf('Fire').toCombat();
    game.do(assign(game, ['C'])).attack('C', 'Warden', { toHit: 2 });
    expect(game.refusal({ type: 'undo', seq: game.seqOf('gave Sniper') })).not.toBe('accepted');
  });

  test("keeps the formation's pick, and each grant has its own holders", () => {
    const game = lanceOf('Fast Assault');
    game.do(assign(game, ['A'], { pick: 'Multi-Tasker' })).do(assign(game, ['D']));
    game.do(assign(game, ['B', 'C'], { grant: 1 }));
    const held = ['Demoralizer', 'Multi-Tasker', 'Stand-Aside'].map((name) => holdersOf(game, name));
    expect(held).toEqual([[], ['D'], ['B', 'C']]);
  });
});

test('a bonus for the game dies with its holder', () => {
  expect(holdersOf(destroy(lanceOf('Striker'), 'A'), 'Speed Demon')).not.toContain('D');
});

test('a unit that was brought as a wreck neither counts nor holds anything', () => {
  const lance = formation('Line', 'Striker', 'Hulk', ...FOUR);
  lance.units[0].condition = { lostArmor: 4, lostStructure: 3, heat: 0, effects: [] };
  expect(holdersOf(withPilots(lance), 'Speed Demon')).toEqual(['A', 'B', 'C']);
});

test('a lance that falls below three has its bonus for late attacks, and loses it with the round', () => {
  const game = withPilots(formation('Line', 'Fire', 'A', 'B', { name: 'C', armor: 0, structure: 1 }));
  game.toCombat().attack('Warden', 'C', { toHit: 9 }).toEnd();
  expect(holdersOf(game, 'Sniper')).toEqual(['A']);
  expect(game.nextRound().lastLine).toContain("Ana's Line has fewer than 3 units left, and loses its bonus");
  expect(holdersOf(game, 'Sniper')).toEqual([]);
  expect(holdersOf(game.undo(), 'Sniper')).toEqual(['A']);
});

test.each([
  [['A', 'B', 'C'], {}, 'tooManyHolders'],
  [['A', 'A'], {}, 'badHolder'],
  [['Warden'], {}, 'badHolder'],
  [['A'], { pick: 'Marksman' }, 'badPick'],
  [[['A', 'Sniper']], {}, 'badPick'],
  [['A'], { grant: 1 }, 'noBonus'],
])('holders %j with %j are refused', (names, more, code) => {
  const game = lanceOf('Fire');
  expect(game.refusal(assign(game, names, more))).toBe(code);
});

test('in a Command formation each holder picks, and the commander is a Tactical Genius', () => {
  const game = withPilots(formation('Line', 'Command', 'A', 'B', 'C', { name: 'Chief', commander: true }));
  game.do(
    assign(game, [
      ['B', 'Marksman'],
      ['Chief', "Eagle's Eyes"],
    ]),
  );
  expect(['A', 'B', 'Chief'].map((name) => game.unit(name).pilotAbilities)).toEqual([
    undefined,
    ['Marksman'],
    ["Eagle's Eyes", 'Tactical Genius'],
  ]);
});

test('attached infantry neither count nor share', () => {
  const troops = { name: 'Troops', type: 'BA' };
  const nova = (...units) =>
    withPilots({ ...formation('Line', 'Recon', ...units, troops), attachment: 'Nova' });
  expect(holdersOf(nova('A', 'B', 'C'), "Eagle's Eyes")).toEqual(['A', 'B', 'C']);
  expect(holdersOf(nova('A', 'B'), "Eagle's Eyes")).toEqual([]);
});

test('a Support formation copies no more than there is, and keeps it when the other is gone', () => {
  const support = (type, ...others) => {
    const game = withPilots([formation('Line', 'Support', ...FOUR), formation('Main', type, ...others)]);
    return game.do({
      type: 'nameSupported',
      lanceId: game.lance('Line').id,
      supportedId: game.lance('Main').id,
    });
  };
  expect(holdersOf(destroy(support('Fire', 'X', 'Y', 'Z'), 'X'), 'Sniper')).toEqual(['A']);
  expect(holdersOf(support('Battle', 'X', 'Y', 'Z'), 'Lucky 1')).toEqual(['A', 'B']);
  expect(() => support(undefined, 'X', 'Y', 'Z')).toThrow('has abilities');
});

test('another formation drops what was chosen for the last, and null takes one away', () => {
  const game = lanceOf('Fire');
  const edit = (fields) => game.do({ type: 'editLance', lanceId: game.lance('Line').id, ...fields });
  game.do(assign(game, ['D']));
  expect(holdersOf(edit({ kind: 'star' }), 'Sniper')).toEqual(['D']);
  expect(game.lastLine).toBe("Ana's Line is now a Star in Fire formation");
  expect(holdersOf(edit({ formation: 'Direct Fire' }), 'Weapon Specialist')).toEqual(['A', 'B']);
  expect(holdersOf(edit({ formation: null }), 'Weapon Specialist')).toEqual([]);
  expect(game.lance('Line').kind).toBe('star');
});

test("a reserve's formation and holders are told to no outsider", () => {
  const game = withPilots([
    formation('Screen', undefined, 'Picket'),
    { ...formation('Line', 'Fire', ...FOUR), reserve: true },
  ]);
  game.do(assign(game, ['D']), 'Ana');
  expect(game.refusal(assign(game, ['C']), 'Bo')).toBe('noSuchLance');
  expect(JSON.stringify([game.viewAs('Bo'), game.log('Bo')])).not.toMatch(/Sniper|"Fire"/);
  expect(JSON.stringify(game.viewAs('Ana'))).toContain('Sniper');
});

test('Play again brings pilots, formations and both options along', () => {
  const ace = { name: 'Ace', abilities: ['Lucky 2'], commander: true };
  const { game } = withPilots({ ...formation('Line', 'Battle', ace, 'B', 'C'), kind: 'levelII' }).toCombat();
  const { settings, sides } = rematchOf(game, whoIs(HOST, game.battle, game.access), false);
  const again = battle({ red: [1], blue: [1] }).bring('Ana', ...sides[0].players[0].force);
  expect(settings).toMatchObject({ pilotAbilities: true, formations: true });
  expect(again.lance('Line')).toMatchObject({ formation: 'Battle', kind: 'levelII' });
  expect(again.unit('Ace')).toMatchObject({ abilities: ['Lucky 2'], commander: true });
});

describe('a unit that is given to a teammate', () => {
  const shared = (type) => {
    const settings = { formations: true, moveBy: 'unit' };
    const game = battle({ red: [1, 1], blue: [1] }, { settings });
    const [ana, mate, foe] = game.players.map(({ name }) => name);
    game.bring(ana, formation('Line', type, ...FOUR)).bring(foe, formation('Wall', undefined, 'Warden'));
    const give = (...names) =>
      game.give(ana, mate, names.length, { pieceIds: names.map((name) => game.unit(name).id) });
    return { game, mate, give };
  };

  test('stays in its formation, which still counts it', () => {
    const { game, give } = shared('Fire');
    expect(holdersOf(give('A', 'C'), 'Sniper')).toEqual(['A', 'B']);
    expect(holdersOf(game.do(assign(game, ['C', 'D'])), 'Sniper')).toEqual(['C', 'D']);
    expect(holdersOf(destroy(game, 'A', 'C'), 'Sniper')).toEqual([]);
  });

  test('draws on the same pool of rerolls', () => {
    const { game, give } = shared('Battle');
    const rerolls = [{ source: 'pool', at: 0, was: [{ purpose: 'toHit', total: 2 }] }];
    give('A', 'B').toCombat();
    game.do({ ...game.shot('A', 'Warden', { toHit: 3 }), rerolls });
    expect(bonusOf(game.view, game.lance('Line')).pool).toMatchObject({ count: 6, left: 5 });
  });

  test.each([
    ['changes sides', (game, mate) => game.edit('changeSide', mate, { sideId: game.side('Blue').id })],
    ['is regrouped', (game) => game.do({ type: 'regroupUnit', unitId: game.unit('A').id, newLance: 'Own' })],
    [
      'goes into reserve',
      (game, mate) => game.do({ type: 'editLance', lanceId: game.player(mate).force[0].id, reserve: true }),
    ],
  ])('leaves the formation when it %s', (_, leave) => {
    const { game, mate, give } = shared('Fire');
    expect(holdersOf(leave(give('A'), mate), 'Sniper')).toEqual(['B']);
    expect(holdersOf(game.undo(), 'Sniper')).toEqual(['A', 'B']);
  });
});
