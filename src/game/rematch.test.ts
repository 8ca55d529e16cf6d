import { expect, test } from 'vitest';
import { whoIs } from './engine/rights.ts';
import { rematchOf } from './rematch.ts';
import { battle, fiveAgainstEight } from './testing/battle.ts';
import { lance } from './testing/cards.ts';

const whoOf = (game, actor) => whoIs(actor, game.game.battle, game.game.access);
const rematch = (game, as = 'host') => rematchOf(game.game, whoOf(game, game.actor(as)), false);
const roster = ({ sides }) =>
  sides.map(({ players }) => players.map(({ name, lances }) => `${name} ${lances}`));

function withSecrets() {
  return battle({ red: [1, 1], blue: [1] }, { secrets: { blue: 'Ashen Choir' } })
    .bring('Cy', lance('Wall', 'Warden'), { ...lance('Ambush', 'Nightjar'), reserve: true })
    .initiative(4, 9);
}

test('the roster is as the battle began, and the settings are as they are now', () => {
  const game = fiveAgainstEight().edit('setLances', 'Cy', { lances: 1 });
  game.edit('removePlayer', 'Bo', { heirId: game.player('Ana').id });
  game.do({ type: 'setSettings', frontLoaded: true, moveBy: 'unit', closingAt: 5 });
  expect(roster(rematch(game))).toEqual([
    ['Ana 3', 'Bo 2'],
    ['Cy 4', 'Di 3', 'Ed 1'],
  ]);
  expect(rematch(game).settings).toMatchObject({ frontLoaded: true, moveBy: 'lance', closingAt: null });
});

test('a game that has not begun is copied as it stands', () => {
  const game = battle({ red: [1], blue: [1] }).edit('setLances', 'Bo', { lances: 4 });
  expect(roster(rematch(game))).toEqual([['Ana 1'], ['Bo 4']]);
});

test('a revealed side gets its cover back, and cards come back as they were brought', () => {
  const game = withSecrets();
  const { condition } = game.unit('Warden');
  game.do({ type: 'revealSide', sideId: game.side('Blue').id });
  game.do({ type: 'correctUnit', unitId: game.unit('Warden').id, condition: { heat: 2 } });
  expect(rematch(game).sides[1]).toMatchObject({
    name: 'Blue',
    secret: { name: 'Ashen Choir' },
    players: [{ carded: 1, force: [{ units: [{ condition }] }, { name: 'Ambush', reserve: true }] }],
  });
});

test("a host who plays brings the other side's secret along, folded", () => {
  const game = withSecrets();
  const who = whoOf(game, { host: true, playerIds: [game.player('Ana').id] });
  expect(rematchOf(game.game, who, false).sides[1]).toMatchObject({
    secret: { name: 'Ashen Choir' },
    folded: true,
  });
  expect(rematchOf(game.game, who, true).sides[1].folded).toBe(false);
});

test('so does a host without a seat', () => {
  const game = withSecrets();
  const who = whoOf(game, { host: true, playerIds: [] });
  expect([false, true].map((showAll) => rematchOf(game.game, who, showAll).sides[1].folded)).toEqual([
    true,
    false,
  ]);
});

test('nobody else gets what another side hid, even after going over to it', () => {
  const game = withSecrets();
  game.edit('changeSide', 'Bo', { sideId: game.side('Blue').id }).toEnd();
  for (const as of ['watcher', 'Ana', 'Bo'])
    expect(JSON.stringify(rematch(game, as))).not.toMatch(/Ashen|Ambush|Nightjar/);
  expect(JSON.stringify(rematch(game, 'Cy'))).toMatch(/Ashen.*Ambush.*Nightjar/);
});
