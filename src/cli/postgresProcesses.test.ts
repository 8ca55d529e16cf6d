import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runs } from '../game/testing/randomGame.ts';
import { testCluster } from '../server/testing/cluster.ts';
import { choicesOf, Load } from '../server/testing/load.ts';
import { TestGame, tempDir } from '../server/testing/server.ts';
import { lancecall, ServerProcess } from './testing/process.ts';

const cluster = testCluster();
const serverOn = (url) => new ServerProcess(['--database-url', url, '--log-level', 'info']).start();
const through = (server, { code, token }) => new TestGame(server, { code, token });

test('two processes play one game while one is killed and the database crashes, and nothing is lost', async () => {
  const url = await cluster.newDatabase();
  const servers = await Promise.all([serverOn(url), serverOn(url)]);
  const game = await servers[0].createGame();
  const doors = servers.map((server) => through(server, game));
  const socket = await doors[1].connect();
  await game.toMovement();
  const load = new Load(doors);
  const { seed, numRuns } = runs(2);
  const { between } = choicesOf(seed);
  const finishTurn = async (door) => {
    const done = { type: 'finishTurn', turnId: (await door.view()).turns[0]?.id };
    if (done.turnId) expect((await door.send(done)).status).toBe(200);
  };

  for (let run = 0; run < numRuns; run++) {
    await load.runFor(between(10, 60));
    await finishTurn(doors[0]);
    await servers[0].kill('SIGKILL');
    await load.runFor(between(10, 60));
    await finishTurn(doors[1]);
    await servers[0].start();
    await load.runFor(between(10, 60));
    await cluster.crash();
    expect((await servers[1].request('GET', '/healthz')).status).toBe(503);
    await cluster.start();
  }
  await load.runFor(30);
  await load.expectNothingLost(doors[0]);

  // The last word goes through the first process, so only the feed can bring it to the second's socket.
  await doors[0].send({ type: 'pause' });
  await expect.poll(() => socket.view, { timeout: 30_000 }).toEqual(await doors[0].view());
  expect(socket.messages.map(({ seq }) => seq)).toEqual(
    Array.from({ length: socket.view.seq }, (_, index) => index + 1),
  );
  expect((await game.player('Ana')).unmoved).toBeLessThan(3);

  const { status, stdout, stderr } = await servers[1].kill('SIGTERM');
  expect([status, stderr]).toEqual([0, expect.stringContaining('"level":"error"')]);
  for (const secret of [cluster.password, game.token, game.hostKey])
    expect(stdout + stderr).not.toContain(secret);
});

test('lancecall host gives a link that a running server takes', async () => {
  const url = await cluster.newDatabase();
  const game = await (await serverOn(url)).createGame();
  await game.view();
  const hostKey = (await lancecall('host', game.code, '--database-url', url)).stdout
    .trim()
    .split('#host=')[1];
  expect((await game.request('POST', '/host', null, { hostKey })).status).toBe(200);
});

test('what pg_dump takes from a running server plays on after pg_restore', async () => {
  const [url, restored, file] = [
    await cluster.newDatabase(),
    await cluster.newDatabase(),
    join(tempDir(), 'games.dump'),
  ];
  const game = await (await serverOn(url)).createGame();
  const { turns } = await game.toMovement();
  cluster.run('pg_dump', '--format=custom', `--file=${file}`, url);
  cluster.run('pg_restore', '--no-owner', `--dbname=${restored}`, file);
  const copy = through(await serverOn(restored), game);
  expect((await copy.send({ type: 'finishTurn', turnId: turns[0].id })).body).toEqual({ seq: 4 });
});

test('a wrong password, a missing database, missing TLS and a stopped database each get a plain message, without the password', async () => {
  const expectPlain = async (url, cause) => {
    const { status, stderr } = await lancecall('--host', '127.0.0.1', '--port', '0', '--database-url', url);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^Cannot use the database postgres:\/\/127[^\n]*\n$/),
    ]);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain(cluster.password);
  };
  await expectPlain(cluster.url('postgres').replace('@', 'x@'), 'password authentication failed');
  await expectPlain(`${cluster.url('absent')}?password=${cluster.password}`, 'does not exist');
  await expectPlain(`${cluster.url('postgres')}?sslmode=require`, 'TLS failed: check sslmode');
  await cluster.crash();
  await expectPlain(cluster.url('postgres'), 'ECONNREFUSED').finally(() => cluster.start());
});
