import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { tempDir, testServer } from '../testing/server.ts';
import { storeSuite } from '../testing/storeSuite.ts';
import { SqliteStore } from './sqlite.ts';

function runSql(file, sql) {
  const db = new Database(file);
  db.exec(sql);
  db.close();
}

storeSuite(async () => {
  const file = join(tempDir(), 'games.db');
  return async () => new SqliteStore(file);
});

test('a database of a later release is refused by name', () => {
  const file = join(tempDir(), 'games.db');
  runSql(file, 'PRAGMA user_version = 99');
  expect(() => new SqliteStore(file)).toThrow('The database is in format 99');
});

test.each([
  ['format = 2', 409, 'newerFormat'],
  ["body = '{'", 500, 'damaged'],
  ["body = '{}'", 500, 'damaged'],
])('a game whose rows have %s is refused, and the others play on', async (change, status, code) => {
  const server = await testServer();
  const [bad, good] = [await server.createGame(), await server.createGame()];
  runSql(server.file, `UPDATE actions SET ${change} WHERE game = '${bad.code}'`);
  expect(await bad.request('GET', '')).toMatchObject({ status, body: { error: { code } } });
  expect((await good.send({ type: 'startGame' })).status).toBe(200);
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
