import { expect, test } from 'vitest';
import { LIMITS } from '../../game/engine/limits.ts';
import { toGameFile } from '../../game/storage/gameFile.ts';
import { battle, setupOf } from '../../game/testing/battle.ts';
import { lance } from '../../game/testing/cards.ts';
import { TestGame, testGame, testServer } from '../testing/server.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const padded = (json, bytes) => json + ' '.repeat(bytes - Buffer.byteLength(json));

/** Each takes the host's view and a number, and gives the commands that bring the game to that number. */
const ROWS = [
  ['sides', 8, (_, count) => times(count - 2, () => ({ type: 'addSide', name: 'More', color: '#112233' }))],
  [
    'players',
    64,
    ({ sides }, count) =>
      times(count - 5, () => ({ type: 'addPlayer', sideId: sides[0].id, name: 'More', lances: 1 })),
  ],
  ['lances of a player', 99, ({ playerId }, lances) => [{ type: 'setLances', playerId, lances }]],
  [
    'units',
    1000,
    ({ playerId }, count) =>
      [500, count - 500].map((size) => ({
        type: 'addForce',
        playerId,
        lances: [lance('Horde', ...times(size, () => 'Ant'))],
      })),
  ],
  [
    'fires',
    200,
    (_, count) => [
      { type: 'setSettings', fire: true },
      { type: 'startGame' },
      ...times(count, () => ({
        type: 'ignite',
        piece: { terrain: 'lightWoods' },
        deliberate: true,
        dice: 12,
      })),
    ],
  ],
  [
    'characters in a name',
    60,
    ({ playerId }, count) => [{ type: 'renamePlayer', playerId, name: '🐉'.repeat(count) }],
  ],
  [
    'characters in a unit’s name',
    120,
    ({ playerId }, count) => [{ type: 'addForce', playerId, lances: [lance('Long', '龍'.repeat(count))] }],
  ],
];

test.each(ROWS)(
  '%s: %i are taken, and one more is refused with that number',
  async (_what, limit, commandsFor) => {
    const server = await testServer();
    for (const count of [limit, limit + 1]) {
      const game = await server.createGame();
      const { sides } = await game.view();
      const commands = commandsFor({ sides, playerId: sides[0].players[0].id }, count);
      const last = count > limit && commands.pop();
      for (const command of commands) expect((await game.send(command)).body.error).toBeUndefined();
      if (!last) continue;
      const { status, body } = await game.send(last);
      expect([400, 409]).toContain(status);
      expect([body.error.message, (await game.view()).seq]).toEqual([
        expect.stringContaining(limit.toLocaleString('en')),
        commands.length + 1,
      ]);
    }
  },
);

test('a setup is held to the same limits', async () => {
  const server = await testServer();
  const statusOf = async (sides, players, lances) => {
    const counts = Object.fromEntries(times(sides, (side) => [`side ${side}`, times(players, () => lances)]));
    return (await server.request('POST', '/api/games', { body: setupOf(counts) })).status;
  };
  const statuses = await Promise.all([
    statusOf(8, 8, 99),
    statusOf(9, 1, 1),
    statusOf(5, 13, 1),
    statusOf(2, 1, 100),
  ]);
  expect(statuses).toEqual([201, 400, 400, 400]);
});

test('a command of 256 KB and a game file of 50 MB are taken, and a byte more is not', async () => {
  const game = await testGame();
  const limited = [
    [`/api/games/${game.code}/commands`, '{"id":"a","type":"startGame"}', 256 * 1024, '256 KB'],
    ['/api/games/import', (await game.request('GET', '/export')).text, 50 * 1024 * 1024, '50 MB'],
  ];
  for (const [url, json, bytes, words] of limited) {
    const post = (size) => game.server.request('POST', url, { token: game.token, body: padded(json, size) });
    expect(await post(bytes + 1)).toMatchObject({
      status: 413,
      body: { error: { message: expect.stringContaining(words) } },
    });
    expect((await post(bytes)).body.error).toBeUndefined();
  }
});

test('a game of 100,000 actions imports while others play, and takes no more', async () => {
  const bystander = await testGame();
  const { server } = bystander;
  const table = battle({ red: [1], blue: [1] }).do({ type: 'setReminders', minutes: [1] });
  const [setup, edit] = table.actions;
  const fileOf = (length) =>
    toGameFile(times(length, (index) => (index === 0 ? setup : { ...edit, seq: index + 1 })));
  const importing = (length) => server.request('POST', '/api/games/import', { body: fileOf(length) });
  expect((await importing(LIMITS.actions + 1)).body.error.message).toContain('100,000');

  /** How many of another game's commands were answered meanwhile. Work that never yields lets one through. */
  async function playedDuring(work) {
    let [done, played] = [false, 0];
    const result = work.finally(() => {
      done = true;
    });
    for (; !done; played++) await bystander.send({ type: 'setSettings', name: `Name ${played}` });
    return [await result, played];
  }
  const [{ body }, duringImport] = await playedDuring(importing(LIMITS.actions));
  const full = new TestGame(server, body);
  expect(duringImport).toBeGreaterThan(5);
  expect((await full.send({ type: 'startGame' })).body.error).toMatchObject({ code: 'limit' });
});
