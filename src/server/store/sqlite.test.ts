import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runSql } from '../testing/damage.ts';
import { tempDir, testServer } from '../testing/server.ts';
import { storeSuite } from '../testing/storeSuite.ts';
import { SqliteStore } from './sqlite.ts';
import { Connection } from './sqliteConnection.ts';

storeSuite(async () => {
  const file = join(tempDir(), 'games.db');
  return async () => new SqliteStore(file);
});

test('a database of a later release is refused by name', () => {
  const file = join(tempDir(), 'games.db');
  runSql(file, 'PRAGMA user_version = 99');
  expect(() => new SqliteStore(file)).toThrow('The database is in format 99');
});

test('a game of a later release is refused by name', async () => {
  const server = await testServer();
  const game = await server.createGame();
  runSql(server.file, 'UPDATE actions SET format = 99');
  await server.restart();
  expect(await game.request('GET', '')).toMatchObject({
    status: 409,
    body: { error: { code: 'newerFormat' } },
  });
  expect((await game.connect()).messages[0].error.code).toBe('newerFormat');
});

test('a write that the database aborts changes nothing, and the next one works', async () => {
  const server = await testServer();
  const game = await server.createGame();
  runSql(
    server.file,
    "CREATE TRIGGER full BEFORE INSERT ON actions BEGIN SELECT RAISE(ROLLBACK, 'full'); END",
  );
  expect((await game.send({ type: 'startGame' })).status).toBe(503);
  runSql(server.file, 'DROP TRIGGER full');
  expect((await game.send({ type: 'startGame' })).body).toEqual({ seq: 2 });
});

test('on a full disk commands are refused and nobody is told, and with room again the game carries on', async () => {
  // The limit belongs to a connection, so the test borrows the store's own.
  const exec = vi.spyOn(Connection.prototype, 'exec');
  onTestFinished(() => exec.mockRestore());
  const errors = [];
  const server = await testServer({ logLevel: 'error', logStream: { write: (line) => errors.push(line) } });
  const [connection] = exec.mock.contexts;
  const game = await server.createGame();
  const socket = await game.connect();
  const rename = (count) => game.send({ id: `r${count}`, type: 'setSettings', name: `Battle ${count}` });

  connection.exec('PRAGMA max_page_count = 1');
  let seq = 1;
  while (seq < 999 && (await rename(seq)).status === 200) seq++;
  expect(await rename(seq)).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
  expect(errors[0]).toContain('database or disk is full');
  expect([(await game.view()).seq, (await socket.settled()).view.seq]).toEqual([seq, seq]);

  connection.exec('PRAGMA max_page_count = 1000000');
  expect((await rename(seq)).body).toEqual({ seq: seq + 1 });
  const { view } = await socket.settled();
  await server.restart();
  expect(await game.view()).toEqual(view);
});

test('a long game that fails to be written is not left in part', async () => {
  const file = join(tempDir(), 'games.db');
  const store = new SqliteStore(file);
  onTestFinished(() => store.close());
  runSql(
    file,
    "CREATE TRIGGER full BEFORE INSERT ON actions WHEN new.seq = 2400 BEGIN SELECT RAISE(ROLLBACK, 'full'); END",
  );
  const actions = Array.from({ length: 2500 }, (_, index) => ({ seq: index + 1, at: 0 }));
  await expect(store.createGame('HJKMNP', actions, { devices: [] })).rejects.toThrow('full');
  expect([await store.readSeats('HJKMNP'), await store.readActions('HJKMNP', 0)]).toEqual([undefined, []]);
});
