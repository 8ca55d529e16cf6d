import { expect, test } from 'vitest';
import { setupOf } from '../../game/testing/battle.ts';
import { testServer } from '../testing/server.ts';
import { addressOf } from './address.ts';
import { ALLOWANCES } from './allowances.ts';

/** How many calls get through before the first 429. */
async function allowed(call) {
  let calls = 0;
  while (calls < 1000 && (await call()).status !== 429) calls++;
  return calls;
}

test('commands are limited for each seat, over HTTP and the socket together', async () => {
  const server = await testServer({ rateLimit: true });
  const game = await server.createGame();
  const ana = await game.seat('Ana');
  expect(await allowed(() => game.send({ type: 'pause' }, ana))).toBe(ALLOWANCES.commandsPerSeat.burst);
  const socket = await game.connect(ana);
  expect((await socket.ask({ id: 'a', type: 'pause' })).error.code).toBe('rateLimited');
  expect((await game.send({ type: 'startGame' })).status).toBe(200);
  server.now += 1000;
  expect((await socket.ask({ id: 'a', type: 'pause' })).type).toBe('accepted');
});

test('leaving a seat and taking it again gives no fresh allowance', async () => {
  const game = await (await testServer({ rateLimit: true })).createGame();
  const first = await game.seat('Ana');
  await allowed(() => game.send({ type: 'pause' }, first));
  await game.request('DELETE', `/seats/${(await game.player('Ana')).id}`, first);
  const second = await game.seat('Ana');
  expect([second === first, (await game.send({ type: 'pause' }, second)).status]).toEqual([false, 429]);
});

test('new games are limited for each address, and the allowance comes back', async () => {
  const server = await testServer({ rateLimit: true });
  const create = () => server.request('POST', '/api/games', { body: setupOf({ red: [1], blue: [1] }) });
  expect(await allowed(create)).toBe(ALLOWANCES.gamesPerAddress.burst);
  server.now += 60_000;
  expect(await allowed(create)).toBe(ALLOWANCES.gamesPerAddress.perMinute);
});

test('after too many wrong codes an address learns nothing, but its seated players play on', async () => {
  const server = await testServer({ rateLimit: true });
  const game = await server.createGame();
  expect(await allowed(() => server.request('GET', '/api/games/WRONG0'))).toBe(
    ALLOWANCES.wrongCodesPerAddress.burst,
  );
  expect((await game.request('GET', '', null)).status).toBe(429);
  expect((await game.send({ type: 'startGame' })).status).toBe(200);
});

test.each([
  ['192.0.2.1', '::ffff:192.0.2.1', true],
  ['192.0.2.1', '192.0.2.2', false],
  ['2001:db8::1', '2001:0DB8:0:0:ffff:1:2:3', true],
  ['2001:db8::1:0:0:0:1', '2001:db8:0:1::', true],
  ['2001:db8::1', '2001:db8:0:1::1', false],
])('%s and %s are one address: %s', (one, other, same) => {
  expect(addressOf(one) === addressOf(other)).toBe(same);
});

test('the limits can be switched off', async () => {
  const server = await testServer({ rateLimit: false });
  expect(await allowed(() => server.request('GET', '/api/games/WRONG0'))).toBe(1000);
});

test.each([
  [true, 404],
  [false, 429],
])('with trustProxy %s, another forwarded address gets %i', async (trustProxy, status) => {
  const server = await testServer({ rateLimit: true, trustProxy });
  const guessFrom = async (address) => {
    const headers = { 'x-forwarded-for': address };
    return { status: (await server.app.inject({ url: '/api/games/WRONG0', headers })).statusCode };
  };
  await allowed(() => guessFrom('192.0.2.1'));
  expect((await guessFrom('192.0.2.2')).status).toBe(status);
});
