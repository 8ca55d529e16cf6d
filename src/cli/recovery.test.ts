/** What an operator meets after a crash, a bad sector or a full disk. */
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SqliteStore } from '../server/store/sqlite.ts';
import { Connection } from '../server/store/sqliteConnection.ts';
import { runSql } from '../server/testing/damage.ts';
import { tempDir, testServer } from '../server/testing/server.ts';
import { backUp } from './backup.ts';
import { printHostLink } from './hostLink.ts';
import { openToServe } from './openStore.ts';
import { readOptions } from './options.ts';

const optionsFor = (dir) => readOptions(['--data', dir], {});

function printed() {
  const spies = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => undefined));
  onTestFinished(() => vi.restoreAllMocks());
  return spies[0].mock.calls;
}

test.each(["'{'", "'{}'", `'{"devices":[null]}'`, "CAST(x'ff' AS TEXT)"])(
  'seats that have become %s are freed by lancecall host, and the game plays on',
  async (seats) => {
    const server = await testServer();
    const game = await server.createGame();
    runSql(server.file, `UPDATE games SET seats = ${seats}`);
    await server.restart();
    expect((await game.view()).error).toEqual({
      code: 'damaged',
      message: expect.stringContaining(`lancecall host ${game.code}`),
    });
    const lines = printed();
    await printHostLink(optionsFor(dirname(server.file)), game.code);
    const { token } = (await game.request('POST', '/host', null, { hostKey: lines[0][0].split('#host=')[1] }))
      .body;
    expect((await game.send({ type: 'startGame' }, token)).status).toBe(200);
  },
);

test('an import that was cut off is no game, and the next server clears it away', async () => {
  const dir = tempDir();
  const file = join(dir, 'lancecall.db');
  const [killed, db] = [new SqliteStore(file), new Connection(file)];
  onTestFinished(() => db.close());
  const rows = () => db.all('SELECT count(*) AS rows FROM actions')[0].rows;
  await killed.createGame('QRSTUV', [{ seq: 1, at: 0 }], { devices: [] });
  const actions = Array.from({ length: 5000 }, (_, index) => ({
    seq: index + 1,
    at: 0,
    text: 'x'.repeat(200),
  }));
  const importing = killed.createGame('HJKMNP', actions, { devices: [] });
  expect(
    await new Promise((resolve) => setImmediate(() => resolve(killed.readSeats('HJKMNP')))),
  ).toBeUndefined();
  await killed.close();
  await expect(importing).rejects.toThrow();
  expect(rows()).toBeGreaterThan(1000);

  const { store, lock } = await openToServe(optionsFor(dir));
  await store.close();
  lock.release();
  expect([rows(), db.all('SELECT code FROM games').length]).toEqual([1, 1]);
});

test('a backup clears away what killed ones left in its folder, and nothing else', async () => {
  const [server, dir] = [await testServer(), tempDir()];
  const dead = spawnSync(process.execPath, ['--version']).pid;
  const kept = [`b.db.lancecall-${process.ppid}.partial`, `film.${dead}.partial`];
  for (const name of [...kept, `a.db.lancecall-${dead}.partial`, `a.db.lancecall-${dead}.partial-journal`])
    writeFileSync(join(dir, name), '');
  printed();
  backUp(optionsFor(dirname(server.file)), [join(dir, 'c.db')]);
  expect(readdirSync(dir).sort()).toEqual([...kept, 'c.db'].sort());
});
