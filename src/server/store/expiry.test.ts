import { expect, onTestFinished, test, vi } from 'vitest';
import { CLOSE_NO_SUCH_GAME } from '../../protocol/messages.ts';
import { testServer } from '../testing/server.ts';

const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

test('games are kept for good unless an expiry is set, and then go at the next start', async () => {
  const server = await testServer();
  const games = await Promise.all(Array.from({ length: 25 }, () => server.createGame()));
  const left = async () =>
    (await Promise.all(games.map(({ code }) => server.store.readSeats(code)))).filter(Boolean);
  server.now += 9999 * DAY_MS;
  await server.restart();
  await server.restart();
  expect(await left()).toHaveLength(25);
  server.options.expireDays = 30;
  await server.restart();
  await eventually(left).toEqual([]);
});

test('a running server deletes a game that has gone quiet, and keeps one that was played or imported', async () => {
  const intervals = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => intervals.mockRestore());
  const server = await testServer({ expireDays: 30 });
  const [quiet, played] = [await server.createGame(), await server.createGame()];
  const socket = await quiet.connect();
  server.now += 2 * DAY_MS;
  await played.send({ type: 'startGame' });
  const imported = await server.request('POST', '/api/games/import', {
    body: (await quiet.request('GET', '/export')).body,
  });
  server.now += 29 * DAY_MS;
  const [anHourPasses] = intervals.mock.calls.find(([, ms]) => ms === HOUR_MS);
  anHourPasses();
  await eventually(() => socket.closeCode).toBe(CLOSE_NO_SUCH_GAME);
  const answers = [quiet, played, imported.body].map(({ code }) =>
    server.request('GET', `/api/games/${code}`),
  );
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([404, 200, 200]);
});
