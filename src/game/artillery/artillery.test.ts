import { expect, test } from 'vitest';
import { loadGun } from '../../rules/artillery/guns.ts';
import { batteriesLeft } from '../combat/shotsMade.ts';
import { rollsOf } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { bombardment, firing, gunOn, onPaper, partyOf, under } from '../testing/guns.ts';
import { aimOrder } from './aim.ts';

const plot = (game, name, fields = {}) => ({
  type: 'plotShell',
  ...gunOn(game, name),
  point: 'The ford',
  inches: 30,
  ...fields,
});
const shellsSeenBy = (game, as) => Object.values(game.viewAs(as).artillery?.shells ?? {}).flat();
const landing = (game, rolls, rings = [], fields = {}) => ({
  type: 'landShell',
  round: game.view.round,
  shellId: shellsSeenBy(game, 'host')[0].id,
  targets: under(game, ...rings),
  rolls: rollsOf(rolls),
  ...fields,
});
const nextCombat = (game) => game.toEnd().toCombat();

test("a gun's attacks come on top of the unit's own, and one too many is logged", () => {
  const game = bombardment().toCombat();
  const lines = [1, 2, 3].map(() => game.do(firing(game, 'Quiver', { toHit: 9 })).lastLine);
  expect(lines.map((line) => line.includes('more often than its card allows'))).toEqual([false, false, true]);
  expect(game.unit('Quiver').combat).toMatchObject({ attacks: 0, fired: true });
  expect(nextCombat(game).do(firing(game, 'Quiver', { toHit: 9 })).lastLine).not.toContain('more often');
});

test('indirect fire takes its spotter from the game, with its TAG', () => {
  const game = bombardment().toCombat();
  const spotted = (name) => ({
    attack: { kind: 'indirect' },
    spotter: partyOf(game, name),
    spotterTag: true,
  });
  expect(game.refusal(firing(game, 'Ballista', { toHit: 10 }, [], spotted('Quiver')))).toBe('noTag');
  expect(game.do(firing(game, 'Ballista', { toHit: 10 }, [], spotted('Lantern'))).lastLine).toContain(
    'on target (indirect, spotted by Lantern (A4), needed 10, rolled 10)',
  );
  expect(game.attack('Lantern', 'Warden', { toHit: 7 }).lastLine).toContain('needed 7');
});

test('a homing round hits one unit on a 4, and the log says when the game knows of no TAG', () => {
  const game = bombardment().toCombat();
  const homing = (toHit, ...names) => firing(game, 'Quiver', { toHit }, [names], { shell: 'homing' });
  expect(game.refusal(homing(4, 'Warden', 'Thimble'))).toBe('malformed');
  expect(game.do(homing(3, 'Warden')).lastLine).toContain(
    '(no TAG hit was entered); missed Warden (B1) (needed 4, rolled 3)',
  );
  game.attack('Lantern', 'Warden', { toHit: 9 }, { extra: 'TAG' });
  expect(game.do(homing(4, 'Warden')).lastLine).toContain('(homing); hit Warden (B1) for 2');
});

test.each([
  ['a gun that the card lacks', { gun: 'ARTS' }, 'noArtillery'],
  ['a munition while they are off', { shell: 'smoke' }, 'munitionsOff'],
  ['a charge', { attack: { kind: 'charge' } }, 'malformed'],
  ['a shot for another round', { round: 2 }, 'wrongMoment'],
])('%s is refused', (_, fields, code) => {
  const game = bombardment().toCombat();
  expect(game.refusal(firing(game, 'Ballista', { toHit: 9 }, [], fields))).toBe(code);
});

test('Lucky has a missed shot rolled again, once', () => {
  const game = bombardment({ pilotAbilities: true });
  game.do({ type: 'editUnit', ...partyOf(game, 'Quiver'), abilities: ['Lucky 1'] }).toCombat();
  const after = (toHit) =>
    firing(game, 'Quiver', { toHit: 9 }, [], {
      rerolls: [{ source: 'Lucky', at: 0, was: rollsOf({ toHit }) }],
    });
  expect([after(9), after([3, 4]), after(4), after(4)].map((shot) => game.refusal(shot))).toEqual([
    'noReroll',
    'malformed',
    'accepted',
    'noUses',
  ]);
});

test('a plot is secret until the Combat Phase in which it lands', () => {
  const game = bombardment().toCombat();
  game.do(plot(game, 'Ballista', { inches: 120, spotter: partyOf(game, 'Lantern') }), 'Ana');
  expect(game.lastLine).toBe('Ballista (A1) plotted a shot of its Long Tom');
  expect(shellsSeenBy(game, 'Ana')).toMatchObject([
    { point: 'The ford', landsRound: 3, number: { total: 8 } },
  ]);
  expect(game.refusal({ type: 'undo', seq: game.game.seq }, 'Bo')).toBe('forbidden');
  nextCombat(game);
  expect(['Ana', 'Bo'].map((as) => game.refusal(landing(game, { toHit: 8 }), as))).toEqual([
    'notDue',
    'noSuchShell',
  ]);
  game.toEnd().nextRound().initiative(4, 9);
  expect(JSON.stringify([game.viewAs('Bo'), game.log('Bo')])).not.toContain('ford');
  expect(shellsSeenBy(game.toCombat(), 'Bo')).toMatchObject([{ point: 'The ford' }]);
  const land = landing(game, { toHit: 8 }, [['Warden']]);
  expect(game.do(land, 'Ana').lastLine).toBe(
    'A shell from the Long Tom of Ballista (A1) came down at The ford: on target (plotted in round 1, needed 8, rolled 8); hit Warden (B1) for 3',
  );
  expect(game.refusal(land)).toBe('noSuchShell');
  expect(shellsSeenBy(game.undo(), 'Bo')).toHaveLength(1);
});

test('a shell that nobody lands stays due, and lands though its gun has gone', () => {
  const game = bombardment().toCombat();
  nextCombat(game.do(plot(game, 'Ballista')));
  game.do({ type: 'removeUnit', unitId: game.unit('Ballista').id });
  expect(game.do(landing(game, { toHit: 11 }, [['Warden']])).unit('Warden').pending.armor).toBe(3);
});

test('a watched point gets easier, one that was hit needs no roll, and aiming elsewhere forgets it', () => {
  const game = bombardment().toCombat();
  const shoot = (point, rolls) => {
    game.do(plot(game, 'Ballista', { point })).do(landing(game, rolls, [], { watched: true }));
    const [, needs] = /(needed \d+|no roll needed)/.exec(game.lastLine);
    nextCombat(game);
    return needs;
  };
  const hit = { toHit: 12 };
  expect([
    shoot('The ford', { toHit: 5, scatter: 1 }),
    shoot('the  Ford', hit),
    shoot('The ford', {}),
    shoot('The mill', hit),
    shoot('The ford', hit),
  ]).toEqual(['needed 11', 'needed 10', 'no roll needed', 'needed 11', 'needed 11']);
  game.do(firing(game, 'Ballista', hit));
  expect(shoot('The ford', hit)).toBe('needed 11');
});

test('a pre-plotted point is hit without a roll, and the log says why', () => {
  const game = bombardment().toCombat();
  game.do(plot(game, 'Ballista', { prePlotted: true })).do(landing(game, {}));
  expect(game.lastLine).toContain('on target (plotted in round 1, pre-plotted, no roll needed)');
});

test('past the table of distances, the player says how long a shell flies', () => {
  const game = bombardment().toCombat();
  expect(game.attempt(plot(game, 'Ballista', { inches: 400 })).message).toContain('say how long it flies');
  expect(shellsSeenBy(game.do(plot(game, 'Ballista', { inches: 400, rounds: 6 })), 'Ana')[0].landsRound).toBe(
    7,
  );
});

test('counter-battery fire hits only its gun, for half when it equals its number', () => {
  const game = bombardment().toCombat();
  const at = (name) =>
    plot(game, 'Ballista', {
      point: undefined,
      counterBattery: { target: partyOf(game, name), shellsSeen: 3 },
    });
  expect(game.refusal(at('Quiver'))).toBe('ownTarget');
  expect(game.do(at('Mangonel')).refusal(landing(game, { toHit: 9 }, [['Warden']]))).toBe('wrongTarget');
  expect(game.do(landing(game, { toHit: 9, motive: 2 }, [['Mangonel']])).lastLine).toContain(
    'hit Mangonel (B3) for 1 (needed 9, rolled 9)',
  );
});

test('a paper player plots too, and a shell is struck out in secret or lost in the open', () => {
  const game = bombardment().toCombat();
  const drop = (inches) => {
    game.do(plot(game, 'Quiver', { attacker: onPaper(game, { skill: 3 }), shell: 'homing', inches }), 'Cy');
    const command = { type: 'dropShell', shellId: shellsSeenBy(game, 'Cy')[0].id };
    return game.refusal(command, 'Ana') === 'accepted' ? game.lastLine : game.do(command, 'Cy').lastLine;
  };
  expect([drop(80), drop(30)]).toEqual([
    "A plot of Cy's Stalker was struck out",
    "A shell from Cy's Stalker was lost at The ford",
  ]);
});

test('an attack on a gun is undone alone after that gun has plotted, and so is a landing before its next plot', () => {
  const game = bombardment().toCombat();
  game
    .attack('Warden', 'Ballista', { toHit: 9, motive: 2 })
    .do(plot(game, 'Ballista'))
    .do(landing(game, { toHit: 12 }));
  game.do(plot(game, 'Ballista', { inches: 80 })).do({ type: 'undo', seq: game.seqOf('hit Ballista') });
  expect(shellsSeenBy(game, 'Ana').map(({ zeroed }) => zeroed)).toEqual([true]);
  game.do({ type: 'undo', seq: game.seqOf('came down') });
  expect(shellsSeenBy(game, 'Ana').map(({ zeroed }) => zeroed)).toEqual([undefined, undefined]);
});

test("a spotter that attacks after the plot adds 1 to that round's shell, once, until the attack is undone", () => {
  const game = bombardment().toCombat();
  const needs = () => shellsSeenBy(game, 'Ana')[0].number.total;
  game.do(plot(game, 'Ballista', { inches: 120, spotter: partyOf(game, 'Lantern') }));
  const miss = () => game.attack('Lantern', 'Warden', { toHit: 2 });
  expect([needs(), miss() && needs(), miss() && needs()]).toEqual([8, 9, 9]);
  game.do({ type: 'undo', seq: game.view.seq }).undo();
  expect([needs(), nextCombat(game) && miss() && needs()]).toEqual([8, 8]);
});

test('a missile at a fighter whose altitude is not marked says what its number assumes', () => {
  const game = bombardment({ rules: { munitions: 'on' } });
  game.bring('Bo', lance('Flight', card('Tern', { type: 'AF', move: '6a' }))).toCombat();
  const order = { ...gunOn(game, 'Quiver'), shell: 'airDefence', target: partyOf(game, 'Tern') };
  expect(aimOrder(game.view, { ...order, attack: { inches: 10 } }).caveats).toEqual([
    'The target has no altitude yet, so this is for Low.',
  ]);
});

/** A DropShip of Ana's, with Arrow IVs in three arcs and a cruise missile in its nose. */
function withDropShip() {
  const arcs = ['Front: 4/4/2/-, ARTAIS-2, ARTCM12-1', 'Left/Right: -/-/-/-, ARTAIS-1', 'Rear: 2/2/-/-'];
  const printed = { type: 'DS', move: '4p', damage: '0/0/0', specials: ['ARTAIS-2'], arcs };
  return bombardment().bring('Ana', lance('Fleet', card('Barge', printed)));
}

test("the guns in a large craft's arcs fire once each, and from the air only its Arrow IVs", () => {
  const game = withDropShip().toCombat();
  const shot = (gun) => firing(game, 'Barge', { toHit: 12 }, [], { gun });
  const lines = [1, 2, 3, 4, 5].map(() => game.do(shot('ARTAIS')).lastLine);
  expect(lines[0]).toContain('needed 10');
  expect(lines.findIndex((line) => line.includes('more often than its card allows'))).toBe(4);
  expect([game.refusal(shot('ARTCM12')), game.refusal(shot('ARTLT'))]).toEqual(['airborne', 'noArtillery']);
  expect(game.refusal(plot(game, 'Barge', { gun: 'ARTCM12' }))).toBe('airborne');
  expect(batteriesLeft(game.view, game.unit('Barge')).map(({ name }) => name)).toEqual(['Front', 'Rear']);
});

test('a Weapon Hit takes a quarter off a gun in an arc', () => {
  const { card: printed, condition } = withDropShip().unit('Barge');
  const hit = {
    card: { ...printed, type: 'SV', move: '4"t' },
    condition: { ...condition, effects: ['weapon'] },
  };
  expect(loadGun(hit, { gun: 'ARTCM12' }, bombardment().view.settings.rules)).toMatchObject({
    gun: { centre: 9, outer: 3 },
  });
});
