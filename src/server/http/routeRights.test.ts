import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, test } from 'vitest';
import { toGameFile } from '../../game/storage/gameFile.ts';
import { setupOf } from '../../game/testing/battle.ts';
import { ablaze, richBattle, SECRETS } from '../testing/richBattle.ts';
import { HOST_KEY, ROLES, seatEveryRole } from '../testing/roles.ts';
import { testServer } from '../testing/server.ts';
import { NTFY_URL, WEBHOOK } from '../testing/standIn.ts';

const table = ablaze(richBattle()).attack('Anvil', 'Kiln', { toHit: 11 });
const playerId = table.player('Cy').id;
const TOPIC = 'private-topic';

// biome-ignore format: a table
const GAME_ROWS = {
  //                                      watcher, signed out, another game's, asking, other side, teammate, player, host
  'GET ':                                [[200, 401, 401, 200, 200, 200, 200, 200]],
  'DELETE ':                             [[401, 401, 401, 403, 403, 403, 403, 200]],
  'POST /commands':                      [[401, 401, 401, 403, 200, 200, 200, 200], { id: 'a', type: 'pause' }],
  'GET /log':                            [[200, 401, 401, 200, 200, 200, 200, 200]],
  'GET /log/:seq/undo':                  [[200, 401, 401, 200, 200, 200, 200, 200]],
  'GET /rematch':                        [[200, 401, 401, 200, 200, 200, 200, 200]],
  'GET /export':                         [[401, 401, 401, 403, 403, 403, 403, 200]],
  'GET /export/:seq':                    [[401, 401, 401, 403, 403, 403, 403, 200]],
  'GET /report':                         [[200, 401, 401, 200, 200, 200, 200, 200]],
  'POST /report/link':                   [[401, 401, 401, 403, 200, 200, 200, 200]],
  'DELETE /report/link':                 [[401, 401, 401, 403, 403, 403, 403, 200]],
  'GET /seats':                          [[200, 401, 401, 200, 200, 200, 200, 200]],
  'POST /seats':                         [[202, 202, 202, 202, 409, 202, 201, 201], { playerId }],
  'DELETE /seats':                       [[401, 401, 401, 403, 403, 403, 403, 200]],
  'DELETE /seats/:playerId':             [[401, 401, 401, 200, 200, 200, 200, 200]],
  'POST /seats/:requestId/approve':      [[401, 401, 401, 403, 403, 200, 200, 200]],
  'POST /seats/:requestId/decline':      [[401, 401, 401, 200, 403, 200, 200, 200]],
  'PUT /device':                         [[401, 401, 401, 403, 403, 403, 403, 200], { showAll: true }],
  'DELETE /devices/:deviceId':           [[401, 401, 401, 403, 403, 403, 403, 200]],
  'POST /host':                          [[403, 403, 403, 403, 403, 403, 403, 403], { hostKey: 'a guess' }],
  'POST /host, with the key':            [[200, 200, 200, 200, 200, 200, 200, 200], { hostKey: HOST_KEY }],
  'POST /host-key':                      [[401, 401, 401, 403, 403, 403, 403, 200]],
  'PUT /players/:playerId/alerts':       [[401, 401, 401, 403, 403, 403, 200, 200], { calls: 'never' }],
  'POST /players/:playerId/alerts/test': [[401, 401, 401, 403, 403, 403, 200, 200]],
  'PUT /alerts':                         [[401, 401, 401, 403, 403, 403, 403, 200], { calls: 'never' }],
  'POST /alerts/test':                   [[401, 401, 401, 403, 403, 403, 403, 200]],
  'POST /alerts/seen':                   [[401, 401, 401, 200, 200, 200, 200, 200], { turnId: table.view.turns[0].id }],
  'PUT /catalog':                        [[401, 401, 401, 403, 403, 403, 403, 200], { name: 'Club', cards: 1, data: 'AA' }],
  'DELETE /catalog':                     [[401, 401, 401, 403, 403, 403, 403, 200]],
  'GET /catalog':                        [[401, 401, 401, 403, 404, 404, 404, 404]],
};
const all = (status) => ROLES.map(() => status);
const ROWS = {
  'GET /healthz': [all(200)],
  'GET /api/server': [all(200)],
  'GET /api/catalog': [all(404)],
  'GET /api/alerts': [all(200)],
  'GET /api/reports/:key': [all(200)],
  'POST /api/games': [all(201), setupOf({ red: [1], blue: [1] })],
  'POST /api/games/import': [all(201), toGameFile(table.actions)],
  ...Object.fromEntries(
    Object.entries(GAME_ROWS).map(([row, cells]) => [row.replace(' ', ' /api/games/:code'), cells]),
  ),
};
const SOCKET = 'GET /api/games/:code/live';
const INSIDERS = ['teammate', 'player', 'host'];
const routeOf = (row) => row.split(',')[0];

async function* asEachRole() {
  const server = await testServer({ ntfyUrl: NTFY_URL, transport: async () => new Response() });
  const otherGame = await server.createGame();
  for (const role of ROLES) {
    const { game, tokens, stored } = await seatEveryRole(server, table, otherGame);
    await game.request('PUT', `/players/${playerId}/alerts`, tokens.player, { ntfy: { topic: TOPIC } });
    await game.request('PUT', '/alerts', tokens.host, { discord: { url: WEBHOOK } });
    const { key } = (await game.request('POST', '/report/link')).body;
    const [{ seats }] = await stored();
    const hidden = [
      ...[TOPIC, WEBHOOK, HOST_KEY, seats.hostKeyHash, ...seats.devices.map(({ tokenHash }) => tokenHash)],
      ...ROLES.filter((other) => other !== role && tokens[other]).map((other) => tokens[other]),
      ...(INSIDERS.includes(role) ? [] : Object.values(SECRETS)),
    ];
    const leaksIn = (text) => hidden.filter((secret) => text.includes(secret));
    yield { server, game, role, token: tokens[role], key, stored, leaksIn };
  }
}

test('every route has a row', async () => {
  const routes = new Set();
  const watch = ({ fastify }) =>
    fastify.addHook(
      'onRoute',
      ({ method, url }) => void (method === 'HEAD' || routes.add(`${method} ${url}`)),
    );
  subscribe('fastify.initialization', watch);
  await testServer().finally(() => unsubscribe('fastify.initialization', watch));
  expect(new Set([SOCKET, ...Object.keys(ROWS).map(routeOf)])).toEqual(routes);
});

test.each(Object.keys(ROWS))('who may %s, and what they are shown', async (row) => {
  const [statuses, body] = ROWS[row];
  const [method, pattern] = routeOf(row).split(' ');
  for await (const { server, game, role, token, key, stored, leaksIn } of asEachRole()) {
    const params = { code: game.code, key, playerId, seq: 2, requestId: 'request', deviceId: 'teammate' };
    const before = await stored();
    const { status, text } = await server.request(
      method,
      pattern.replace(/:(\w+)/g, (_, name) => params[name]),
      { token, body },
    );
    expect([status, leaksIn(text)], `${role}: ${text.slice(0, 200)}`).toEqual([
      statuses[ROLES.indexOf(role)],
      [],
    ]);
    if (status >= 400 || method === 'GET') {
      expect(await stored()).toEqual(before);
      expect(await server.store.findSharedReport(key)).toBe(game.code);
    }
  }
});

test('leaving a seat frees it only for the device that holds it', async () => {
  for await (const { game, role, token } of asEachRole()) {
    await game.request('DELETE', `/seats/${playerId}`, token);
    expect((await game.request('GET', '/seats')).body.takenIds.includes(playerId), role).toBe(
      role !== 'player',
    );
  }
});

test(`who may act over ${SOCKET}, and what they are shown`, async () => {
  for await (const { game, role, token, leaksIn } of asEachRole()) {
    const socket = await game.connect(token);
    const { type } = await socket.ask({ id: 'a', type: 'pause' });
    await game.send({
      type: 'editUnit',
      unitId: table.unit(SECRETS.reserve).id,
      nickname: `${SECRETS.reserve} II`,
    });
    const text = (await socket.settled()).frames.join();
    const { devices, requests } = socket.seating;
    expect([type, leaksIn(text)], role).toEqual([
      [...INSIDERS, 'otherSide'].includes(role) ? 'accepted' : 'refused',
      [],
    ]);
    const shown = [...Object.values(SECRETS).map((secret) => text.includes(secret)), requests.length > 0];
    expect([shown, devices.length > 0], role).toEqual([
      Array(3).fill(INSIDERS.includes(role)),
      role === 'host',
    ]);
  }
});
