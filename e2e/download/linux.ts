/** The archive for this machine, started as a desktop starts it: with no Node on PATH, and no terminal. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { look } from '../support/look.ts';
import {
  addFormat1Games,
  expectToServeGames,
  OLD_GAME,
  pageIn,
  scratchFolder,
  takenPort,
  unpackedDownload,
} from './support.ts';

test.skip(process.platform !== 'linux', 'It starts the Linux launcher.');
test.describe.configure({ mode: 'serial' });

const home = scratchFolder();
const [bin, openedFile, dataDir] = ['bin', 'opened', '.local/share/lancecall'].map((path) =>
  join(home, path),
);
const opened = () => (existsSync(openedFile) ? readFileSync(openedFile, 'utf8').trim().split('\n') : []);
const children = [];
let launcher: string;

function start(program: string, args: string[]) {
  const child = spawn(program, args, { env: { HOME: home, TMPDIR: home, PATH: bin } });
  children.push(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return { child, output: () => output, status: once(child, 'close').then(([status]) => status) };
}

const launch = (...args: string[]) => start(launcher, ['--host', '127.0.0.1', ...args]);

test.beforeAll(() => {
  launcher = join(unpackedDownload(home), 'Lancecall');
  addFormat1Games(dataDir);
  mkdirSync(bin);
  writeFileSync(join(bin, 'xdg-open'), `#!/bin/sh\necho "$1" >> '${openedFile}'`, { mode: 0o755 });
});

test.afterEach(() => {
  for (const child of children.splice(0)) child.kill('SIGKILL');
  rmSync(openedFile, { force: true });
});

test('two double-clicks start one server, off a taken port, with the games of npm start', async ({
  page,
}) => {
  const port = await takenPort();
  const flags = ['--port', String(port), '--public-url', 'http://192.168.1.20:3025'];
  const both = [launch(...flags), launch(...flags)];
  const [address, again] = await Promise.all(both.map(({ output }) => pageIn(output)));
  expect([Number(address.port) > port, again.href]).toEqual([true, address.href]);
  expect(await Promise.race(both.map(({ status }) => status))).toBe(0);
  await expect.poll(opened).toEqual([address.href, address.href]);

  await expectToServeGames(page, address.origin);
  expect(await launch('backup', join(home, 'backup.db')).status).toBe(0);
  for (const method of ['GET', 'POST'])
    expect((await fetch(`${address.origin}/running/${OLD_GAME.hostKey}`, { method })).status).toBe(404);

  await page.goto(address.href);
  await expect(page.getByRole('img', { name: 'QR code for http://192.168.1.20:3025' })).toBeVisible();
  await expect(page.getByText(dataDir)).toBeVisible();
  await look(page, 'download-running');
  await page.getByRole('button', { name: 'Stop Lancecall' }).click();
  await expect(page.getByRole('heading')).toHaveText('Lancecall has stopped');
  expect(await Promise.all(both.map(({ status }) => status))).toEqual([0, 0]);
});

test('its page is not shown through a proxy, and --no-open opens nothing', async () => {
  const address = await pageIn(launch('--port', '0', '--trust-proxy', '--no-open').output);
  const statusWith = async (headers) => (await fetch(address, { headers })).status;
  expect([await statusWith({}), await statusWith({ 'x-forwarded-for': '192.0.2.7' })]).toEqual([200, 404]);
  expect(opened()).toEqual([]);
});

test('with no terminal, an error opens in the browser', async ({ page }) => {
  expect(await launch('--port', '<b>').status).toBe(1);
  await expect.poll(opened).toHaveLength(1);
  await page.goto(opened()[0]);
  await expect(page.getByText('The port must be a number from 0 to 65535, not "<b>".')).toBeVisible();
});

test('in a terminal, an error stays until Enter is pressed', async () => {
  const { child, output, status } = start('/usr/bin/script', ['-qec', `'${launcher}' --port x`, '/dev/null']);
  await expect.poll(output).toMatch(/The port must be a number.*Press Enter to close/s);
  expect(child.exitCode).toBeNull();
  child.stdin.write('\n');
  expect(await status).toBe(1);
});
