import { expect, test } from 'vitest';
import { packCatalog, unpackCatalog } from '../../forces/packedCatalog.ts';
import { HERON, MUDLARK } from '../../forces/testing/files.ts';
import { CATALOG_DATA_LENGTH } from '../../protocol/catalog.ts';
import { withId } from '../../room/lending.ts';
import { testGame, testServer } from '../testing/server.ts';

const MB = 1024 * 1024;
const CLUB = { name: 'Club cards', cards: 2, data: packCatalog([HERON, MUDLARK]) };
const lend = (game, catalog = CLUB) => game.request('PUT', '/catalog', game.token, catalog);

test('seated phones hear of a lent catalog at once, and can fetch it after a restart', async () => {
  const game = await testGame();
  const token = await game.seat('Ana');
  const [phone, watcher] = [await game.connect(token), await game.connect(null)];
  const { body: label } = await lend(game);
  expect(label).toEqual({ id: expect.any(String), name: 'Club cards', cards: 2 });
  expect((await phone.settled()).seating.catalog).toEqual(label);
  expect((await watcher.settled()).seating.catalog).toBeUndefined();

  await game.server.restart();
  const { body } = await game.request('GET', '/catalog', token);
  expect([body.id, unpackCatalog(body.data)]).toEqual([label.id, [HERON, MUDLARK]]);
});

test('lending adds nothing to the log or the export, and outlasts freeing the seats', async () => {
  const game = await testGame();
  const before = (await game.request('GET', '/export')).text;
  const { body: label } = await lend(game);
  await game.request('DELETE', '/seats');
  expect((await game.request('GET', '/export')).text).toBe(before);
  expect((await game.request('GET', '/seats')).body.catalog).toEqual(label);
});

test('the same cards have the same id in another game, and other cards another', async () => {
  const game = await testGame();
  const { id } = (await lend(game)).body;
  expect((await lend(await game.server.createGame())).body.id).toBe(id);
  expect((await lend(game, { ...CLUB, data: packCatalog([HERON]) })).body.id).not.toBe(id);
});

test('a withdrawn catalog is gone, however often it is withdrawn', async () => {
  const game = await testGame();
  const phone = await game.connect(await game.seat('Ana'));
  await lend(game);
  for (const _ of [1, 2]) expect((await game.request('DELETE', '/catalog')).status).toBe(200);
  expect((await phone.settled()).seating.catalog).toBeUndefined();
  expect((await game.request('GET', '/catalog')).body.error.code).toBe('noCatalog');
});

test('a catalog that is too large or not packed is refused, and the earlier one stays', async () => {
  const game = await testGame();
  const largest = { ...CLUB, data: 'A'.repeat(CATALOG_DATA_LENGTH) };
  const { id } = (await lend(game, largest)).body;
  const refusal = async (change) => {
    const { status, body } = await lend(game, { ...CLUB, ...change });
    return `${status} ${body.error.message}`;
  };
  expect(await refusal({ data: `${largest.data}A` })).toMatch(/^400 data: is too large to lend/);
  expect(await refusal({ data: 'A'.repeat(3 * MB) })).toMatch(/^413/);
  expect(await refusal({ data: '{"cards":[]}' })).toMatch(/^400 data: must be packed cards/);
  expect(await refusal({ cards: 0 })).toMatch(/^400 cards/);
  expect((await game.request('GET', '/catalog')).body.id).toBe(id);
});

test('an address that has lent its share of the disk can lend no more in any game, and plays on', async () => {
  const storedBytes = { burst: 3 * MB, perMinute: MB, small: MB / 4 };
  const server = await testServer({ rateLimit: true, shares: { storedBytes } });
  const [game, other] = [await server.createGame(), await server.createGame()];
  const large = { ...CLUB, data: 'A'.repeat(2 * MB) };
  const statuses = [];
  for (const each of [game, game, game, other]) statuses.push((await lend(each, large)).status);
  expect(statuses).toEqual([200, 200, 429, 429]);
  expect((await game.send({ type: 'startGame' })).status).toBe(200);
  server.now += 5 * 60_000;
  expect((await lend(other, large)).status).toBe(200);
});

test("an operator's catalog is named to everyone, and sent only when it is asked for", async () => {
  const catalog = withId(CLUB);
  const server = await testServer({ catalog });
  const { data: _, ...label } = catalog;
  expect((await server.request('GET', '/api/server')).body.catalog).toEqual(label);
  expect((await server.request('GET', '/api/catalog')).body).toEqual(catalog);
  expect((await (await testServer()).request('GET', '/api/server')).body).not.toHaveProperty('catalog');
});
