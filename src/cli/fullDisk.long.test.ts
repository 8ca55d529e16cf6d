import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempDir } from '../server/testing/server.ts';
import { ServerProcess } from './testing/process.ts';

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

/** A disk of 4 MB. It is mounted in a namespace of its own, which ends with the test, and is reached through /proc. */
async function smallDisk() {
  const dir = tempDir();
  const holder = spawn('unshare', [
    '-rm',
    'sh',
    '-c',
    'mount -t tmpfs -o size=4m none "$0" && echo && exec cat',
    dir,
  ]);
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, 'data');
  const seen = `/proc/${holder.pid}/root${dir}`;
  const fill = () => {
    expect(() => appendFileSync(join(seen, 'filler'), Buffer.alloc(4 * 1024 * 1024))).toThrow('ENOSPC');
    expect(statfsSync(seen).bavail).toBe(0);
  };
  const inside = [
    'nsenter',
    `--target=${holder.pid}`,
    '--user',
    '--mount',
    '--preserve-credentials',
    `--wd=${process.cwd()}`,
  ];
  return { dir, fill, inside };
}

/** Plays until the disk takes no more, and gives the number of the last action that it took. */
async function playUntilFull(game) {
  for (let seq = (await game.view()).seq; ; seq++) {
    const { status } = await game.send({ type: 'setSettings', name: `Battle ${seq} ${'x'.repeat(40)}` });
    if (status === 200) continue;
    expect(status).toBe(503);
    return seq;
  }
}

test.runIf(canMount).each(['SIGTERM', 'SIGKILL'])(
  'after %s the server starts on a full disk, and deleting a game makes room for another',
  async (signal) => {
    const { dir, fill, inside } = await smallDisk();
    const server = await Object.assign(new ServerProcess(['--data', dir]), { inside }).start();
    const [big, small] = [await server.createGame(), await server.createGame()];
    for (let count = 0; count < 600; count++)
      await big.send({ type: 'setSettings', name: `Battle ${count}` });
    await server.kill(signal);
    fill();
    await server.start();
    const seq = await playUntilFull(big);
    await server.kill(signal);
    fill();

    await server.start();
    expect((await big.request('GET', '/export')).body.actions).toHaveLength(seq);
    await playUntilFull(big);
    fill();
    expect((await big.request('DELETE', '')).status).toBe(200);
    for (let count = 0; count < 100; count++)
      expect((await small.send({ type: 'setSettings', name: `Battle ${count}` })).status).toBe(200);
  },
);
