import { expect, test } from 'vitest';
import { battle } from '../testing/battle.ts';
import { card, lance } from '../testing/cards.ts';
import { jammerAgainst, linkageOf } from './networks.ts';

const fitted = (name, ...specials) => card(name, { specials });

function company(...enemies) {
  return battle({ red: [1, 1], blue: [1] })
    .bring('Ana', lance('Signal', fitted('Beacon', 'C3M'), fitted('Relay', 'C3S')))
    .bring('Bo', lance('Flank', fitted('Spare', 'C3EM'), fitted('Shade', 'C3S', 'STL')))
    .bring('Cy', lance('Wall', card('Warden', { armor: 20 }), ...enemies));
}

const friends = (game, name) =>
  linkageOf(game.viewAs('watcher'), game.unit(name).id)
    .friendIds.map((id) => game.view.units[id].card.name)
    .sort();
const correct = (game, name, condition) =>
  game.do({ type: 'correctUnit', unitId: game.unit(name).id, condition });
const needed = (game) =>
  game
    .fork()
    .attack('Relay', 'Warden', { toHit: 2 }, { range: 'long', networkRange: 'short' })
    .lastLine.match(/needed (\d+)/)[1];
const nextCombat = (game) => game.toEnd().toCombat();
const edit = (game, networks) => ({ type: 'setNetworks', sideId: game.side('Red').id, networks });
const tree = (game, master, ...slaves) => [
  { id: game.unit(master).id },
  ...slaves.map((name) => ({ id: game.unit(name).id, masterId: game.unit(master).id })),
];

test("teammates' cards are linked without being asked, but for one whose STL is on", () => {
  const game = company().toCombat();
  expect(friends(game, 'Relay')).toEqual(['Beacon', 'Spare']);
  expect(needed(game)).toBe('6');
  expect(linkageOf(game.view, game.unit('Warden').id)).toBeUndefined();
});

test('STL that is switched off in the End Phase is off from the next round', () => {
  const game = company().toCombat().toEnd();
  const off = { type: 'switchStealth', unitId: game.unit('Shade').id, on: false };
  expect(game.do(off).lastLine).toBe('Shade (B2) switched its STL off for the next round');
  expect([game.refusal(off), friends(game, 'Shade')]).toEqual(['noChange', []]);
  expect(friends(game.toCombat(), 'Shade')).toEqual(['Beacon', 'Relay', 'Spare']);
  expect(game.attack('Warden', 'Shade', { toHit: 2 }, { range: 'long' }).lastLine).toContain('needed 10');
  expect(game.refusal({ ...off, unitId: game.unit('Relay').id })).toBe('noStealth');
});

test('a master that is shut down cuts its slaves off, whatever their attacks say', () => {
  const game = correct(company().toCombat(), 'Beacon', { heat: 4 });
  expect([friends(game, 'Relay'), needed(game)]).toEqual([[], '10']);
});

test('a master counts until the End Phase, and then an emergency master leads for two rounds', () => {
  const game = company().toCombat();
  game.do({ type: 'correctUnit', unitId: game.unit('Beacon').id, pending: { effects: ['destroyed'] } });
  expect(friends(game.toEnd(), 'Relay')).toEqual(['Beacon', 'Spare']);
  expect([2, 3, 4].map(() => friends(nextCombat(game), 'Relay'))).toEqual([['Spare'], ['Spare'], []]);
});

test('a card with friends on paper is taken at its word', () => {
  const game = company().edit('changeLances', 'Bo', { by: 1 }).toCombat();
  expect(needed(correct(game, 'Beacon', { heat: 4 }))).toBe('6');
});

test('jamming is in question only when an enemy on the table could jam', () => {
  const jammer = (game) => jammerAgainst(game.view, game.unit('Relay').id);
  const hidden = company().bring('Cy', { ...lance('Ambush', fitted('Hush', 'ECM')), reserve: true });
  expect(jammer(hidden)).toBeUndefined();
  expect(jammer(company(fitted('Hush', 'ECM', 'STL')))).toBeUndefined();
  expect(jammer(correct(company(fitted('Hush', 'ECM')), 'Hush', { heat: 4 }))).toBeUndefined();
  expect(jammer(company(fitted('Hush', 'LECM')))).toBe('ECM');
  expect(jammer(company().edit('changeLances', 'Cy', { by: 1 }))).toBe('ECM');
});

test('an edit holds, later arrivals are linked among themselves, and null goes back to the cards', () => {
  const game = company();
  expect(game.do(edit(game, [tree(game, 'Beacon', 'Relay')]), 'Bo').lastLine).toBe(
    'The networks of Red are now: C3 with A1 and A2',
  );
  game.bring('Ana', lance('Late', fitted('Tower', 'C3M'), fitted('Wire', 'C3S')));
  expect(['Relay', 'Spare', 'Wire'].map((name) => friends(game, name))).toEqual([['Beacon'], [], ['Tower']]);
  expect(friends(game.fork().do({ type: 'removeUnit', unitId: game.unit('Beacon').id }), 'Relay')).toEqual(
    [],
  );
  expect(friends(game.do(edit(game, null)), 'Spare')).toContain('Beacon');
});

test('an edit that breaks the rules says which, and one that names a reserve tells an outsider nothing', () => {
  const game = company(fitted('Spy', 'C3S')).bring('Ana', {
    ...lance('Ambush', fitted('Owl', 'C3S')),
    reserve: true,
  });
  const refusal = (networks, as = 'Ana') => game.refusal(edit(game, networks), as);
  expect(refusal([tree(game, 'Relay', 'Spare')])).toBe('noMaster');
  expect(refusal([tree(game, 'Beacon', 'Spy')])).toBe('otherSide');
  expect(refusal([tree(game, 'Beacon', 'Relay'), tree(game, 'Beacon', 'Spare')])).toBe('twice');
  expect(refusal([tree(game, 'Beacon', 'Owl')])).toBe('inReserve');
  expect(refusal([tree(game, 'Beacon', 'Owl')], 'Cy')).toBe('noSuchUnit');
  game.do(edit(game, []));
  expect(JSON.stringify(game.viewAs('Cy'))).not.toContain(game.unit('Owl').id);
});

const peers = (names) => [...names].map((name) => fitted(name, 'C3I'));

test('a Give in play leaves the proposed networks as they were, and so does its Undo', () => {
  const game = battle({ red: [0, 0], blue: [1] })
    .do({ type: 'setSettings', moveBy: 'unit' })
    .bring('Ana', lance('Left', ...peers('abcd')), lance('Right', ...peers('wxyz')))
    .initiative(4, 9)
    .give('Ana', 'Bo', 1);
  expect(friends(game, 'a')).toEqual(['b', 'c', 'd']);
  expect([friends(game.undo(), 'a'), game.view.editedNetworks]).toEqual([['b', 'c', 'd'], {}]);
});

test('slaves find no new master when the card of theirs is removed', () => {
  const slaves = [...'abc'].map((name) => fitted(name, 'C3S'));
  const game = battle({ red: [0], blue: [1] })
    .bring('Ana', lance('Left', fitted('First', 'C3M'), ...slaves))
    .bring('Ana', lance('Right', fitted('Second', 'C3M'), fitted('x', 'C3S')))
    .initiative(4, 9);
  game.do({ type: 'removeUnit', unitId: game.unit('First').id });
  expect([friends(game, 'a'), friends(game, 'Second')]).toEqual([[], ['x']]);
});

test.each([
  ['x', ['a', 'b', 'c', 'd', 'x']],
  ['xy', ['a', 'b', 'c', 'd']],
])('a reserve of %s joins a network that has room, and breaks none up', (names, linked) => {
  const game = battle({ red: [0], blue: [1] })
    .bring('Ana', lance('Van', ...peers('abcde')), { ...lance('Rear', ...peers(names)), reserve: true })
    .initiative(4, 9);
  game.do({ type: 'editLance', lanceId: game.lance('Rear').id, reserve: false });
  expect(friends(game, 'e')).toEqual(linked);
});
