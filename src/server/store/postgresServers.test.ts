import { expect, onTestFinished, test, vi } from 'vitest';
import { runs } from '../../game/testing/randomGame.ts';
import { CLOSE_NO_SUCH_GAME } from '../../protocol/messages.ts';
import { testCluster } from '../testing/cluster.ts';
import { playThroughBadNetwork } from '../testing/phones.ts';
import { TestGame, testServer } from '../testing/server.ts';
import { NTFY_URL, StandIn } from '../testing/standIn.ts';
import { PostgresStore } from './postgres.ts';

const cluster = testCluster();
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });
const ADD_SIDE = { id: 'once', type: 'addSide', name: 'Green', color: '#00aa00' };

/** One game, in the memory of two servers. The second reaches the database through `relay`. */
async function twoServers(options = {}) {
  const url = await cluster.newDatabase();
  const relay = await cluster.relay(url);
  const serverOn = (at) => testServer({ ...options, openStore: () => PostgresStore.open(at) });
  const here = await (await serverOn(url)).createGame(undefined, { secrets: { blue: 'Ghosts' } });
  const there = new TestGame(await serverOn(relay.url), { code: here.code, token: here.token });
  await Promise.all([here.view(), there.view()]);
  return { here, there, relay };
}

test('a socket on one server gets each action, seat and deletion of the other', async () => {
  const { here, there } = await twoServers();
  const socket = await there.connect();
  await here.toMovement();
  await eventually(() => socket.view).toEqual(await here.view());
  expect(socket.messages.map(({ type, seq }) => `${type} ${seq}`)).toEqual([
    'snapshot 1',
    'change 2',
    'change 3',
  ]);
  await here.seat('Ana');
  await eventually(() => socket.seating.takenIds).toHaveLength(1);
  await here.request('DELETE', '');
  await eventually(() => socket.closeCode).toBe(CLOSE_NO_SUCH_GAME);
});

test('what one server has acknowledged holds at once on another, even one that hears no news', async () => {
  const { here, there, relay } = await twoServers();
  relay.deafen(true);
  await here.send({ type: 'startGame' });
  expect((await there.view(null)).phase).toBe('initiative');

  const cy = await here.seat('Cy');
  expect((await there.view(cy)).sides[1].secret.name).toBe('Ghosts');
  const socket = await there.connect(cy);
  await here.request('DELETE', `/devices/${socket.seating.you.id}`);
  expect((await socket.ask({ id: 'late', type: 'pause' })).error.code).toBe('unknownToken');
  expect((await there.request('GET', '', cy)).status).toBe(401);

  const { hostKey } = (await here.request('POST', '/host-key')).body;
  expect((await there.request('POST', '/host', null, { hostKey: here.hostKey })).status).toBe(403);
  const { token } = (await there.request('POST', '/host', null, { hostKey })).body;
  expect((await here.request('GET', '/export')).status).toBe(401);

  const { key } = (await here.request('POST', '/report/link', token)).body;
  await here.send({ type: 'setSettings', name: 'Renamed' }, token);
  expect((await there.server.request('GET', `/api/reports/${key}`)).body.name).toBe('Renamed');
  await here.request('DELETE', '', token);
  expect((await there.request('GET', '', null)).status).toBe(404);
});

test('a listener that returns catches up, and shows a signed-out device nothing that came later', async () => {
  const { here, there, relay } = await twoServers();
  const [host, cy] = [await there.connect(), await there.connect(await here.seat('Cy'))];
  relay.deafen(true);
  const read = vi.spyOn(there.server.store, 'readActions').mockRejectedValue(new Error('connection lost'));
  await here.request('DELETE', `/devices/${cy.seating.you.id}`);
  await here.send({
    type: 'editSide',
    sideId: host.view.sides[1].id,
    secret: { name: 'Wraiths', color: '#000000' },
  });
  expect((await host.settled()).view.seq).toBe(1);
  read.mockRestore();
  relay.deafen(false);
  await eventually(() => host.view).toEqual(await here.view());
  await eventually(() => cy.seating.you).toBeNull();
  expect([cy.view.seq, cy.frames.join().includes('Wraiths')]).toEqual([2, false]);
});

test('a server whose listener cannot connect keeps up by asking', async () => {
  const { here, there, relay } = await twoServers();
  const socket = await there.connect();
  relay.deafen(true);
  await here.toMovement();
  await eventually(() => socket.view).toEqual(await here.view());
});

test('behind a pooler in transaction mode sockets keep up, and the log names the cause', async () => {
  const url = await cluster.pooler(await cluster.newDatabase());
  const log = [];
  const logStream = { write: (line) => log.push(line) };
  const serverOn = () =>
    testServer({ logStream, logLevel: 'warn', openStore: () => PostgresStore.open(url) });
  const here = await (await serverOn()).createGame();
  const socket = await new TestGame(await serverOn(), { code: here.code, token: here.token }).connect();
  await here.toMovement();
  await here.seat('Ana');
  await eventually(() => socket.view).toEqual(await here.view());
  await eventually(() => socket.seating.takenIds).toHaveLength(1);
  await eventually(() => log.join()).toContain('behind a pooler in transaction mode');
});

test('a catch-up that fails is tried again', async () => {
  const { here, there } = await twoServers();
  const socket = await there.connect();
  const read = vi
    .spyOn(there.server.store, 'readActions')
    .mockRejectedValueOnce(new Error('connection lost'));
  await here.send({ type: 'startGame' });
  await eventually(() => socket.view.seq).toBe(2);
  expect(read.mock.settledResults.slice(0, 2)).toMatchObject([{ type: 'rejected' }, { type: 'fulfilled' }]);
});

test('a write whose answer is lost says "try again", and counts once on either server', async () => {
  const { here, there, relay } = await twoServers();
  const socket = await there.connect();
  relay.loseAnswerTo = 'INSERT INTO actions';
  expect(await there.send(ADD_SIDE)).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
  await eventually(() => socket.view.sides).toHaveLength(3);
  const retries = await Promise.all([there.send(ADD_SIDE), here.send(ADD_SIDE)]);
  expect([...retries.map(({ body }) => body.seq), (await here.view()).seq]).toEqual([2, 2, 2]);
});

test('each alert is sent by one server, and by the other once that has gone', async () => {
  const service = await new StandIn().start();
  onTestFinished(() => service.stop());
  let now = 1_700_000_000_000;
  const { here, there } = await twoServers({
    ntfyUrl: NTFY_URL,
    transport: service.transport,
    now: () => now,
  });
  const sentIn = async (seconds) => {
    now += seconds * 1000;
    await Promise.all([here, there].map(({ server }) => server.app.alerts.settle()));
    return service.take().length;
  };
  await here.send({ type: 'setReminders', minutes: [1, 2, 3] });
  await here.request('PUT', `/players/${(await here.player('Ana')).id}/alerts`, here.token, {
    ntfy: { topic: 'ana' },
  });
  await there.toMovement();
  expect([await sentIn(3), await sentIn(60), await sentIn(60), await sentIn(1)]).toEqual([1, 1, 1, 0]);
  await there.server.stop();
  expect([await sentIn(60), await sentIn(60)]).toEqual([1, 0]);
});

test('twelve phones on a bad network, landing on either server, end with the same game', async () => {
  const { here, there } = await twoServers();
  const { seed, numRuns } = runs(1);
  for (let run = 0; run < numRuns; run++)
    await playThroughBadNetwork([here.server, there.server], seed + run);
});
