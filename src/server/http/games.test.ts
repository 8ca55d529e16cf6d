import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../game/engine/limits.ts';
import { setupOf } from '../../game/testing/battle.ts';
import { TestGame, testGame, testServer } from '../testing/server.ts';

const refused = (status, code, words = '') => ({
  status,
  body: { error: { code, message: expect.stringContaining(words) } },
});

test('a new game has a code without look-alikes, which is typed in any case and with spaces', async () => {
  const { code, server } = await testGame();
  expect(code).toMatch(/^[^01258OILZSB]{6}$/);
  const typed = `${code.slice(0, 3)}%20${code.slice(3)}`.toLowerCase();
  expect((await server.request('GET', `/api/games/${typed}`)).body).toMatchObject({ seq: 1, phase: 'setup' });
});

test.each([
  [{ red: [1] }, 'sides: a game has 2 to 8 sides'],
  [Object.fromEntries([...'abcdefghi'].map((side) => [side, [1]])), 'sides: a game has 2 to 8 sides'],
  [{ red: Array(33).fill(1), blue: Array(32).fill(1) }, 'at most 64 players'],
  [{ red: [1], blue: [100] }, 'sides.1.players.0.lances: must be a whole number from 0 to 99'],
])('a setup beyond the limits is refused: %#', async (counts, cause) => {
  const server = await testServer();
  expect(await server.request('POST', '/api/games', { body: setupOf(counts) })).toMatchObject(
    refused(400, 'malformed', cause),
  );
});

test.each([
  ['', 'must be a JSON object'],
  ['{"id":', 'not valid JSON'],
  [Buffer.from([0x7b, 0xff]), 'not text in UTF-8'],
  [{ type: 'startGame' }, 'id: must be a string of 1 to 64'],
  [{ id: 'x'.repeat(65), type: 'startGame' }, 'id: must be a string of 1 to 64'],
  [{ id: 'a', type: 'win' }, 'there is no command "win"'],
])('a malformed command gets 400 and changes nothing: %#', async (body, cause) => {
  const game = await testGame();
  expect(await game.request('POST', '/commands', game.token, body)).toMatchObject(
    refused(400, 'malformed', cause),
  );
  expect((await game.view()).seq).toBe(1);
});

test('every refusal has a status, a code and a sentence', async () => {
  const game = await testGame();
  const get = (url) => game.server.request('GET', url);
  expect(await game.send({ type: 'startGame' }, null)).toMatchObject(refused(401, 'unknownToken'));
  expect(await game.request('GET', '', 'stale')).toMatchObject(refused(401, 'unknownToken'));
  expect(await game.send({ type: 'resume' })).toMatchObject(refused(409, 'notPaused'));
  expect(await game.send({ type: 'x'.repeat(LIMITS.commandBytes) })).toMatchObject(
    refused(413, 'tooLarge', '256 KB'),
  );
  expect(await game.request('GET', '/log?limit=0')).toMatchObject(refused(400, 'malformed', 'limit'));
  expect(await game.request('GET', '/log/abc/undo')).toMatchObject(refused(400, 'malformed'));
  expect(await get('/api/games/WRONG0')).toMatchObject(refused(404, 'noSuchGame'));
  expect(await get('/api/games/%zz')).toMatchObject(refused(400, 'malformed'));
  expect(await get('/api/nothing')).toMatchObject(refused(404, 'notFound'));
});

test('the log comes newest first, in pages', async () => {
  const game = await testGame();
  await game.toMovement();
  await game.send({ type: 'undo', seq: 3 });
  const page = async (query) => (await game.request('GET', `/log?limit=3${query}`, null)).body;
  expect(await page('')).toMatchObject({
    entries: [{ seq: 4 }, { seq: 3, undone: true }, { seq: 2, undone: false }],
    next: 2,
  });
  expect(await page('&before=2')).toMatchObject({
    entries: [{ text: 'Test battle was set up' }],
    next: null,
  });
});

test.each([
  ['as it came', (text) => text],
  ['with a byte order mark', (text) => `\ufeff${text}`],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('an export holds no tokens, and imports on another server %s', async (_how, save) => {
  const game = await testGame({ name: 'Schlacht um Köln', secrets: { blue: 'Night Herons' } });
  const { sides, turns, settings } = await game.toMovement();
  const { text } = await game.request('GET', '/export');
  expect(text).not.toMatch(/token|hostKey/i);
  const other = await testServer();
  const { status, body } = await other.request('POST', '/api/games/import', { body: save(text) });
  expect(status).toBe(201);
  expect(await new TestGame(other, body).view()).toMatchObject({
    sides,
    turns,
    settings,
    clock: { state: 'paused' },
  });
});

test('a file that is cut short or too large is refused', async () => {
  const game = await testGame();
  const send = (body) => game.server.request('POST', '/api/games/import', { body });
  const { text } = await game.request('GET', '/export');
  expect(await send(text.slice(0, -9))).toMatchObject(refused(400, 'malformed', 'not valid JSON'));
  expect(await send(Buffer.alloc(LIMITS.gameFileBytes + 1))).toMatchObject(refused(413, 'tooLarge', '50 MB'));
});

test('the health check follows the store', async () => {
  const server = await testServer();
  expect((await server.request('GET', '/healthz')).status).toBe(200);
  vi.spyOn(server.store, 'ping').mockRejectedValue(new Error('gone'));
  expect((await server.request('GET', '/healthz')).status).toBe(503);
});

test('HTTPS is asked for only when the public URL has it', async () => {
  const plain = await (await testServer()).request('GET', '/api/server');
  expect(JSON.stringify(plain.headers)).not.toMatch(/strict-transport|upgrade-insecure/);
  const secure = await (await testServer({ publicUrl: 'https://example.org' })).request('GET', '/api/server');
  expect(secure.headers).toHaveProperty('strict-transport-security');
  expect(secure.body.origins).toEqual(['https://example.org']);
});
