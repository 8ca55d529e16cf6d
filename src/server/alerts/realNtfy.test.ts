/** Run by `npm run test:ntfy`, since it needs ntfy's own server. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempDir, testServer } from '../testing/server.ts';
import { StandIn } from '../testing/standIn.ts';

const PATIENCE = { timeout: 30_000, interval: 100 };

async function startNtfy(...flags) {
  // ntfy does not say which port it took, so a free one is found for it.
  const placeholder = await new StandIn().start();
  const { origin } = placeholder;
  placeholder.stop();
  const config = join(tempDir(), 'empty.yml');
  writeFileSync(config, '');
  const args = ['serve', '-c', config, '--listen-http', new URL(origin).host, ...flags];
  const ntfy = spawn(process.env.NTFY_BIN ?? 'ntfy', args, { stdio: 'ignore' });
  onTestFinished(() => void ntfy.kill());
  await once(ntfy, 'spawn').catch((cause) => {
    throw new Error('This test needs the ntfy server: put it on PATH, or name it in NTFY_BIN.', { cause });
  });
  await vi.waitFor(() => fetch(`${origin}/v1/health`), PATIENCE);
  return origin;
}

test('on the real clock, a reminder reaches a real ntfy server, and Starting my turn clears it', async () => {
  const ntfyUrl = await startNtfy();
  const server = await testServer({
    ntfyUrl,
    transport: fetch,
    now: Date.now,
    publicUrl: 'http://club.test',
  });
  const game = await server.createGame(undefined, { name: 'Zoë’s 龍 raid' });
  const { turns } = await game.toMovement();
  const [{ id: turnId, playerId }] = turns;
  await game.request('PUT', `/players/${playerId}/alerts`, game.token, {
    ntfy: { topic: 'ana' },
    calls: 'never',
  });
  await game.send({ type: 'setReminders', minutes: [0.02] });

  const events = async () => {
    const lines = await (await fetch(`${ntfyUrl}/ana/json?poll=1`)).text();
    return lines
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  };
  await expect.poll(events, PATIENCE).toMatchObject([
    {
      event: 'message',
      title: 'Ana: TAKE YOUR TURN!!!',
      message: 'Reminder 1 · Round 1 · Movement · 1 lance · Zoë’s 龍 raid',
      priority: 5,
      click: `http://club.test/g/${game.code}?seat=${playerId}`,
    },
  ]);

  const [{ sequence_id }] = await events();
  await game.send({ type: 'startTurn', turnId });
  await expect
    .poll(events, PATIENCE)
    .toMatchObject([{ event: 'message' }, { event: 'message_clear', sequence_id }]);
});

test('a real server’s answer at the end of its daily quota is recognised', async () => {
  const ntfyUrl = await startNtfy('--visitor-message-daily-limit', '1');
  const game = await (await testServer({ ntfyUrl, transport: fetch })).createGame();
  const path = `/players/${(await game.player('Ana')).id}/alerts`;
  await game.request('PUT', path, game.token, { ntfy: { topic: 'ana' } });
  const trouble = async () => (await game.request('POST', `${path}/test`)).body.results[0].trouble;
  expect([await trouble(), await trouble()]).toEqual([null, expect.stringContaining('until midnight UTC')]);
});
