import { expect, test } from 'vitest';
import { tempDir } from '../server/testing/server.ts';
import { lancecall, ServerProcess } from './testing/process.ts';

test('a second server on a folder is refused by naming the first, host still works, and a crash frees the folder', async () => {
  const data = tempDir();
  const first = await new ServerProcess(['--data', data]).start();
  const game = await first.createGame();

  const refused = new ServerProcess(['--data', data]);
  await expect(refused.start()).rejects.toThrow('did not start');
  const second = await refused.running.ended;
  const name = `process ${first.running.child.pid} at ${first.origin.replace('127.0.0.1', 'localhost')}`;
  expect(second).toMatchObject({ status: 1, stdout: '' });
  expect(second.stderr).toContain(`Another Lancecall (${name}) is already serving the games in ${data}`);
  const hostLink = async () => new URL((await lancecall('host', game.code, '--data', data)).stdout);
  expect(await hostLink()).toMatchObject({
    port: new URL(first.origin).port,
    hash: expect.stringContaining('#host='),
  });

  await first.kill('SIGKILL');
  expect((await hostLink()).port).toBe('3025');
  await first.start();
  expect((await game.send({ type: 'startGame' })).status).toBe(200);
});
