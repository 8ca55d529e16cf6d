import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { alertTable } from './testing/alerts.ts';
import { TestSocket, testServer } from './testing/server.ts';
import { pushBrowser, WEBHOOK } from './testing/standIn.ts';

function logged(logLevel) {
  const lines = [];
  return { lines, options: { logLevel, logStream: { write: (line) => lines.push(line) } } };
}

test('at the usual level a game writes nothing, so the QR code stays on the screen', async () => {
  const { lines, options } = logged(undefined);
  const game = await (await testServer(options)).createGame();
  await game.toMovement();
  await game.send({ type: 'nonsense' });
  await game.server.request('GET', '/api/games/WRONG0');
  await (await game.connect()).ask('{');
  expect(lines).toEqual([]);
});

test('the fullest log names each request and failure, and no token, key, address or password', async () => {
  const { lines, options } = logged('info');
  const { game, server, service, ana, set, setTable, sentIn } = await alertTable({
    ...options,
    ntfyUrl: 'http://club:ntfy-password@ntfy.test',
  });
  const { subscription } = pushBrowser();
  service.answer = { status: 500 };
  await set({ ntfy: { topic: 'private-topic' }, push: subscription });
  await setTable({ discord: { url: WEBHOOK } });
  await game.toMovement();
  expect(await sentIn(3)).toHaveLength(3);

  const { key } = (await game.request('POST', '/report/link')).body;
  for (const path of [
    `/api/reports/${key}`,
    `/r/${key}`,
    `/api/reports/${key}%`,
    `/api/games/${ana}?token=${ana}`,
  ])
    await server.request('GET', path);
  await once(new TestSocket(`${server.origin.replace('http', 'ws')}/api/reports/${key}`).ws, 'close');
  await game.request('POST', '/host', game.token, { hostKey: game.hostKey });

  const failure = Object.assign(new Error(`No way to postgres://me:db-password@db.test/games for ${ana}`), {
    code: '57P01',
    detail: 'Failing row contains private-topic',
    client: { password: 'db-password' },
    cause: new SyntaxError('"private-topic" is not valid JSON'),
  });
  vi.spyOn(server.store, 'append').mockRejectedValue(failure);
  await game.send({ type: 'pause' });
  await (await game.connect(ana)).ask({ id: 'a', type: 'pause' });

  const entries = lines.map((line) => JSON.parse(line));
  const req = { method: 'POST', route: '/api/games/:code/commands', game: game.code };
  expect(entries).toContainEqual(expect.objectContaining({ level: 'info', req, status: 200 }));
  expect(entries.filter(({ level }) => level === 'error')).toMatchObject([
    { req, err: { code: '57P01', message: 'No way to [hidden] for [hidden]' } },
    { req: { route: '/api/games/:code/live' } },
  ]);
  const addresses = ['private-topic', 'hook-token', 'phone-token', subscription.keys.auth];
  for (const secret of [game.token, game.hostKey, ana, key, ...addresses, 'ntfy-password', 'db-password'])
    expect(lines.join('')).not.toContain(secret);
});
