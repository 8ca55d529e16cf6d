import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Load } from '../server/testing/load.ts';
import { TestGame, tempDir } from '../server/testing/server.ts';
import { backUp } from './backup.ts';
import { readOptions } from './options.ts';
import { lancecall, ServerProcess } from './testing/process.ts';

test('a backup of a busy server holds all that came before it, and plays on with the same seats', async () => {
  const [data, restored, file] = [tempDir(), tempDir(), join(tempDir(), "the club's games.db")];
  const game = await (await new ServerProcess(['--data', data]).start()).createGame();
  const ana = await game.seat('Ana');
  const load = new Load([game]);
  await load.runFor(30);
  const { seq, turns } = await game.toMovement();
  expect(await lancecall('backup', file, '--data', data)).toMatchObject({ status: 0, stderr: '' });
  await load.expectNothingLost(game);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

  copyFileSync(file, join(restored, 'lancecall.db'));
  const server = await new ServerProcess(['--data', restored]).start();
  const copy = new TestGame(server, { code: game.code, token: game.token });
  const [live, kept] = await Promise.all(
    [game, copy].map(async (one) => (await one.request('GET', '/export')).body.actions),
  );
  expect(kept.length).toBeGreaterThanOrEqual(seq);
  expect(kept).toEqual(live.slice(0, kept.length));
  expect((await copy.send({ type: 'finishTurn', turnId: turns[0].id }, ana)).status).toBe(200);
});

test('a backup that cannot be made says why, and leaves every file as it was', () => {
  const dir = tempDir();
  const [database, target] = [join(dir, 'lancecall.db'), join(dir, 'copy.db')];
  const backingUp =
    (paths, ...flags) =>
    () =>
      backUp(readOptions(['--data', dir, ...flags], {}), paths);
  expect(backingUp([target])).toThrow('There are no games in');
  writeFileSync(database, 'Not a database.'.repeat(99));
  expect(backingUp([])).toThrow('lancecall backup FILE');
  expect(backingUp([database])).toThrow('exists already');
  expect(backingUp([join(dir, 'absent', 'copy.db')])).toThrow('There is no folder');
  expect(backingUp([target])).toThrow('not a database');
  expect(backingUp([target], '--database-url', 'postgres://db.test/games')).toThrow('pg_dump');
  expect([readdirSync(dir), readFileSync(database, 'utf8')]).toEqual([
    ['lancecall.db'],
    'Not a database.'.repeat(99),
  ]);
});
