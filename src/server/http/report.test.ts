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

test.each([
  ['the higher score', [2, 5], 1, [1]],
  ['both sides at level scores', [3, 3], 1, [0, 1]],
  ['the only side left', [0, 0], 0, [0]],
])('the result of an ended game names %s', async (_, scores, blueLances, winners) => {
  const server = await testServer();
  const game = await server.createGame({ red: [1], blue: [1] });
  await game.toMovement();
  const { sides } = await game.view();
  for (const [index, by] of scores.entries())
    if (by > 0) await game.send({ type: 'changeVictoryPoints', sideId: sides[index].id, by });
  if (blueLances === 0) await game.send({ type: 'changeLances', playerId: sides[1].players[0].id, by: -1 });
  expect((await game.request('GET', '/report')).body).not.toHaveProperty('result');
  await game.send({ type: 'endGame' });
  await server.restart();
  const { result } = (await game.request('GET', '/report')).body;
  expect(result).toEqual({ winnerIds: winners.map((index) => sides[index].id) });
});
