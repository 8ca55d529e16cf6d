import { expect, test } from 'vitest';
import { testServer } from '../testing/server.ts';

test("a shared link shows the report, without the game's code or a secret, until the host withdraws it", async () => {
  const server = await testServer();
  const game = await server.createGame({ red: [1], blue: [1] }, { secrets: { blue: 'Ashen Choir' } });
  await game.toMovement();
  const ana = await game.seat('Ana');
  expect((await game.request('POST', '/report/link', null)).status).toBe(401);
  const { key } = (await game.request('POST', '/report/link', ana)).body;
  expect((await game.request('POST', '/report/link')).body).toEqual({ key });

  await server.restart();
  const shared = await server.request('GET', `/api/reports/${key}`);
  expect(shared.body).toEqual((await game.request('GET', '/report')).body);
  expect(shared.body.rounds).toHaveLength(2);
  expect(shared.text).not.toMatch(new RegExp(`${game.code}|Ashen`));
  expect((await server.request('GET', `/api/games/${key}`)).status).toBe(404);

  expect((await game.request('DELETE', '/report/link', ana)).status).toBe(403);
  await game.request('DELETE', '/report/link');
  for (const wrong of [key, game.code])
    expect((await server.request('GET', `/api/reports/${wrong}`)).status).toBe(404);
});
