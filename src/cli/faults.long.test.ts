import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { runs } from '../game/testing/randomGame.ts';
import { choicesOf, Load } from '../server/testing/load.ts';
import { tempDir } from '../server/testing/server.ts';
import { ServerProcess } from './testing/process.ts';

async function busyServer() {
  const server = await new ServerProcess(['--data', tempDir()]).start();
  const games = await Promise.all([1, 2, 3].map(() => server.createGame()));
  const loads = games.map((game) => new Load([game]));
  const expectNothingLost = () =>
    Promise.all(loads.map((load, index) => load.expectNothingLost(games[index])));
  return { server, games, load: loads[0], expectNothingLost };
}

test('SIGKILL at random moments under load loses no acknowledged action, and repeats none', async () => {
  const { server, load, expectNothingLost } = await busyServer();
  const { seed, numRuns } = runs(4);
  const { between } = choicesOf(seed);
  for (let run = 0; run < numRuns; run++) {
    await load.runFor(between(1, 60));
    await sleep(between(0, 10));
    await server.kill('SIGKILL');
    await server.start();
  }
  await expectNothingLost();
});

test('SIGTERM under load tells the phones, does not wait for a sleeping one, and loses nothing', async () => {
  const { server, games, load, expectNothingLost } = await busyServer();
  const [awake, asleep] = [await games[0].connect(), await games[0].connect()];
  asleep.ws.pause();
  await load.runFor(30);
  for (let sent = 0; sent < 200; sent++)
    awake.ws.send(JSON.stringify({ id: `s${sent}`, type: 'setReminders', minutes: [1 + sent / 10] }));
  expect(await server.kill('SIGTERM')).toMatchObject({ status: 0, signal: null, stderr: '' });
  await expect.poll(() => awake.closeCode, { timeout: 30_000 }).toBe(1001);
  await server.start();
  await expectNothingLost();
});

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

test.runIf(hasPrlimit)(
  'while the system refuses every write, games can be read, and afterwards they carry on',
  async () => {
    const { server, games, load, expectNothingLost } = await busyServer();
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.running.child.pid}`, `--fsize=${bytes}:`]);
    await load.runFor(20);
    limitFiles(0);
    const start = { id: 'start', type: 'startGame' };
    expect(await games[0].send(start)).toMatchObject({
      status: 503,
      body: { error: { code: 'unavailable' } },
    });
    expect((await games[0].view()).phase).toBe('setup');
    limitFiles('unlimited');
    expect((await games[0].send(start)).status).toBe(200);
    await load.runFor(20);
    expect((await server.kill('SIGKILL')).stderr).toContain('disk I/O error');
    await server.start();
    await expectNothingLost();
  },
);
