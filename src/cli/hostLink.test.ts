import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testGame } from '../server/testing/server.ts';
import { printHostLink } from './hostLink.ts';
import { readOptions } from './options.ts';

const optionsOf = ({ server }) =>
  readOptions(['--data', dirname(server.file), '--public-url', 'https://example.org'], {});

test('a fresh host link works on the running server, and the old one no longer does', async () => {
  const game = await testGame();
  await game.view();
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  await printHostLink(optionsOf(game), game.code.toLowerCase());
  const [page, hostKey] = log.mock.calls[0][0].split('#host=');
  expect(page).toBe(`https://example.org/g/${game.code}`);
  const claim = async (key) => (await game.request('POST', '/host', null, { hostKey: key })).status;
  expect([await claim(game.hostKey), await claim(hostKey)]).toEqual([403, 200]);
});

test('a missing or unknown code gets a plain message', async () => {
  const options = optionsOf(await testGame());
  await expect(printHostLink(options, '')).rejects.toThrow('lancecall host CODE');
  await expect(printHostLink(options, 'wrong0')).rejects.toThrow('There is no game WRONG0');
});
