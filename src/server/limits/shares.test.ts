/** Each share on a real server, made small so that it is soon reached. */
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toGameFile } from '../../game/storage/gameFile.ts';
import { battle, setupOf } from '../../game/testing/battle.ts';
import { card, lance } from '../../game/testing/cards.ts';
import { TestGame, TestSocket, testServer } from '../testing/server.ts';
import { ALLOWANCES, SHARES } from './allowances.ts';

const KB = 1024;
const MB = 1024 * KB;
const ELSEWHERE = { 'x-forwarded-for': '192.0.2.7' };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const limited = (options) => testServer({ rateLimit: true, trustProxy: true, ...options });
const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** Twenty cards that come to 240 KB. */
const heavyLance = () =>
  lance('Heavy', ...times(20, () => card('Ant', { specials: times(60, (at) => `X${at}`.padEnd(200, 'x')) })));

/** A valid file of about so many megabytes. */
function fileOf(megabytes) {
  const [setup, edit] = battle({ red: [1], blue: [1] }).do({ type: 'setReminders', minutes: [1] }).actions;
  const text = 'x'.repeat(128 * KB);
  return toGameFile([setup, ...times(megabytes * 8, (index) => ({ ...edit, seq: index + 2, text }))]);
}

async function imported(server, file, headers = {}) {
  return new TestGame(
    server,
    (await server.request('POST', '/api/games/import', { body: file, headers })).body,
  );
}

async function openSocket(game) {
  const socket = new TestSocket(`${game.server.origin.replace('http', 'ws')}/api/games/${game.code}/live`);
  await once(socket.ws, 'open');
  return socket;
}

/** Announces an upload and sends none of it. Its status is there once the server has answered. */
function stalledUpload({ origin }, bytes) {
  const sending = request(`${origin}/api/games/import`, {
    method: 'POST',
    headers: { 'content-length': bytes },
  });
  const upload = { status: undefined, abort: () => sending.destroy() };
  sending.on('response', ({ statusCode }) => Object.assign(upload, { status: statusCode }));
  sending.on('error', () => undefined).flushHeaders();
  onTestFinished(upload.abort);
  return upload;
}

/** A processor on which every job takes a third of a second or more. */
function slowCpu() {
  let ms = 0;
  return () => {
    ms += 333;
    return ms;
  };
}

test.each([
  ['views', (game) => game.request('GET', '', null)],
  ['reports', (game) => game.request('GET', '/report', null)],
  ['exports', (game) => game.request('GET', '/export')],
  ['the log', (game) => game.request('GET', '/log', null)],
  ['seat requests', (game) => game.request('POST', '/seats', null, { playerId: 'nobody' })],
])('an address that spends its time on %s is refused those for a while, and plays on', async (_what, ask) => {
  const server = await limited({ cpuMs: slowCpu() });
  const game = await server.createGame();
  let answer = await ask(game);
  for (let asked = 0; asked < 60 && answer.status !== 429; asked++) answer = await ask(game);
  expect(answer.body.error).toEqual({ code: 'rateLimited', message: expect.stringContaining('too busy') });
  expect((await game.send({ type: 'startGame' })).status).toBe(200);
  expect((await server.request('GET', `/api/games/${game.code}`, { headers: ELSEWHERE })).status).toBe(200);
  server.now += 60_000;
  expect((await ask(game)).status).not.toBe(429);
});

test('a flood of hellos is served between the taps of the table, and then told to come back later', async () => {
  const server = await limited({ cpuMs: slowCpu() });
  const game = await server.createGame();
  const [host, watcher] = [await game.connect(), await game.connect(null)];
  for (let hello = 0; hello < 250; hello++) watcher.ws.send('{"type":"hello"}');
  host.ws.send('{"id":"a","type":"startGame"}');
  await eventually(() => expect(watcher.closeCode).toBe(1013));
  const types = watcher.messages.map(({ type }) => type);
  expect(types.slice(types.indexOf('change'))).toContain('snapshot');
  expect(types.length).toBeLessThan(50);
  expect(watcher.messages.at(-1).error.code).toBe('rateLimited');
  expect(host.messages.at(-1)).toMatchObject({ type: 'accepted' });
});

test('what an address stores is counted across its seats, and stops only the game that took it', async () => {
  const server = await limited({ shares: { storedBytes: { ...SHARES.storedBytes, burst: MB } } });
  const [game, quiet] = [await server.createGame(), await server.createGame()];
  const { id: playerId } = await game.player('Ana');
  const bring = { id: 'bring', type: 'addForce', playerId, lances: [heavyLance()] };
  for (let seat = 0; seat < 5; seat++) {
    const token = await game.seat('Ana');
    expect((await game.send(bring, token)).status).toBe(200);
    await game.request('DELETE', `/seats/${playerId}`, token);
  }
  expect((await game.send(bring)).body.error.message).toContain('stored too much');
  expect((await quiet.send({ type: 'startGame' })).status).toBe(200);
  server.now += 60_000;
  expect((await game.send(bring)).status).toBe(200);
});

test('imports count as stored, even once they are deleted', async () => {
  const server = await limited({ shares: { storedBytes: { ...SHARES.storedBytes, burst: MB } } });
  await (await imported(server, fileOf(2))).request('DELETE', '');
  expect((await imported(server, fileOf(0))).error.message).toContain('stored too much');
  expect((await imported(server, fileOf(0), ELSEWHERE)).error).toBeUndefined();
});

test('of 24 large uploads one is read, and the others are refused before they are sent', async () => {
  const server = await limited();
  const uploads = times(24, () => stalledUpload(server, 47 * MB));
  await eventually(() => expect(uploads.filter(({ status }) => status === 429)).toHaveLength(23));
  expect((await imported(server, fileOf(1))).error).toBeUndefined();
  for (const upload of uploads) upload.abort();
  await eventually(async () => {
    const body = JSON.stringify(fileOf(0)).padEnd(40 * MB);
    expect((await imported(server, body)).error).toBeUndefined();
  });
});

test('an upload is refused before it is sent when it is too large, or its address has made too many games', async () => {
  const server = await limited();
  const huge = stalledUpload(server, 51 * MB);
  const body = setupOf({ red: [1], blue: [1] });
  for (let game = 0; game < ALLOWANCES.gamesPerAddress.burst; game++)
    await server.request('POST', '/api/games', { body });
  const late = stalledUpload(server, MB);
  await eventually(() => expect([huge.status, late.status]).toEqual([413, 429]));
});

test('a socket too many is told so, and gets in once another has gone', async () => {
  const server = await limited({ shares: { buffers: { perAddress: MB, perServer: Infinity } } });
  const game = await server.createGame();
  const sockets = [await game.connect(), await game.connect(), await game.connect()];
  const extra = await openSocket(game);
  await eventually(() => expect(extra.closeCode).toBe(1013));
  expect(extra.messages).toMatchObject([{ type: 'refused', id: null, error: { code: 'rateLimited' } }]);
  expect((await sockets[0].ask({ id: 'a', type: 'startGame' })).type).toBe('accepted');
  sockets[1].ws.terminate();
  await eventually(() => expect(server.app.websocketServer.clients.size).toBe(2));
  expect((await game.connect()).view.seq).toBe(2);
});

test('answers that are not read count against their address until it hangs up', async () => {
  const server = await limited({ shares: { buffers: { perAddress: 6 * MB, perServer: Infinity } } });
  const game = await server.createGame();
  const { id: playerId } = await game.player('Ana');
  for (let force = 0; force < 8; force++)
    await game.send({ type: 'addForce', playerId, lances: [heavyLance()] });
  const deaf = connect(Number(new URL(server.origin).port), '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void deaf.destroy());
  deaf.write(`GET /api/games/${game.code} HTTP/1.1\r\nHost: club.test\r\n\r\n`.repeat(20));
  await once(deaf, 'readable');
  const status = async (headers) =>
    (await server.request('GET', `/api/games/${game.code}`, { headers })).status;
  await eventually(async () => expect(await status()).toBe(429));
  expect([await status(ELSEWHERE), (await game.send({ type: 'startGame' })).status]).toEqual([200, 200]);
  deaf.destroy();
  await eventually(async () => expect(await status()).toBe(200));
});

test('an address keeps only so much open, and a game that nobody uses makes way', async () => {
  const server = await limited({
    shares: { games: { perAddress: 3 * MB, perServer: 5 * MB, comfortable: MB } },
  });
  const [first, second, third] = [
    await imported(server, fileOf(2)),
    await imported(server, fileOf(2)),
    await imported(server, fileOf(2)),
  ];
  const socket = await first.connect();
  expect((await second.request('GET', '')).body.error.message).toContain('too many large games');
  expect((await imported(server, fileOf(2))).error.message).toContain('too many large games');
  for (const { code } of [second, third, second])
    expect((await server.request('GET', `/api/games/${code}`, { headers: ELSEWHERE })).status).toBe(200);
  expect((await socket.ask({ id: 'a', type: 'startGame' })).type).toBe('accepted');
  socket.ws.terminate();
  await eventually(async () => expect((await third.request('GET', '')).status).toBe(200));
});

test('a server whose memory is taken by games in play opens no more, with or without rate limits', async () => {
  const server = await testServer({
    shares: { games: { perAddress: MB, perServer: 3 * MB, comfortable: MB } },
  });
  const [first, second] = [await imported(server, fileOf(2)), await imported(server, fileOf(2))];
  const socket = await first.connect();
  expect(await second.request('GET', '')).toMatchObject({
    status: 503,
    body: { error: { code: 'unavailable', message: expect.stringContaining('memory') } },
  });
  expect((await socket.ask({ id: 'a', type: 'startGame' })).type).toBe('accepted');
  socket.ws.terminate();
  await eventually(async () => expect((await second.request('GET', '')).status).toBe(200));
});

test('a ping of the protocol is answered', async () => {
  const { ws } = await (await (await limited()).createGame()).connect();
  ws.ping('there?');
  expect(String((await once(ws, 'pong'))[0])).toBe('there?');
});

test('a page of a log of very long lines ends early, and leads on to the rest', async () => {
  const game = await imported(await limited(), fileOf(3));
  const pages = [];
  for (let before = 1000; before !== null; before = pages.at(-1).next)
    pages.push((await game.request('GET', `/log?limit=500&before=${before}`)).body);
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.flatMap(({ entries }) => entries.map(({ seq }) => seq))).toEqual(
    times(26, (index) => 26 - index),
  );
});
