/** The Windows archive, under Wine. `scripts/wine.mjs` installs what it needs. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { WINDOWS_NODE, WINE_ENV } from '../../scripts/wine.mjs';
import {
  addFormat1Games,
  expectToServeGames,
  pageIn,
  scratchFolder,
  takenPort,
  unpackedDownload,
} from './support.ts';

const dir = scratchFolder();
const onDriveZ = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
/** Ends every program of these tests' own Wine prefix, as a power cut would. */
const crash = () => ['-k', '-w'].map((flag) => spawnSync('wineserver', [flag], { env: WINE_ENV }));
/** Node warns when this, which Playwright sets, meets NO_COLOR. */
const env = { ...WINE_ENV, FORCE_COLOR: undefined };
let runs = 0;

/** Node fails with EBADF on the streams that Wine inherits, so a batch file gives it files. */
function launch(folder: string, flags: string) {
  const name = `run${++runs}`;
  const command = `call "${onDriveZ(folder)}\\Lancecall.cmd" ${flags} <nul >${name}.out 2>${name}.err`;
  writeFileSync(join(dir, `${name}.cmd`), `@${command}\r\n@exit /b %errorlevel%\r\n`);
  const child = spawn('wine', ['cmd', '/c', `${name}.cmd`], { cwd: dir, env, stdio: 'ignore' });
  const read = (end: string) =>
    existsSync(join(dir, name + end)) ? readFileSync(join(dir, name + end), 'utf8') : '';
  return {
    output: () => read('.out'),
    errors: () => read('.err'),
    status: once(child, 'exit').then(([status]) => status),
  };
}

test.afterAll(crash);

test('it has no add-on, serves old and new games, starts only once, and comes back from a crash', async ({
  page,
}) => {
  const folder = unpackedDownload(dir, '--target', 'win-x64', '--node', WINDOWS_NODE);
  expect(readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.node'))).toEqual([]);
  addFormat1Games(join(dir, 'my games'));
  const port = await takenPort();
  const flags = `--no-open --host 127.0.0.1 --port ${port} --data "my games"`;

  const first = launch(folder, flags);
  const address = await pageIn(() => first.output() + first.errors());
  expect([Number(address.port) > port, first.errors()]).toEqual([true, '']);
  const code = await expectToServeGames(page, address.origin);

  const second = launch(folder, flags);
  expect([await second.status, (await pageIn(second.output)).href]).toEqual([0, address.href]);
  const backup = launch(folder, 'backup copy.db --data "my games"');
  expect([await backup.status, backup.errors(), existsSync(join(dir, 'copy.db'))]).toEqual([0, '', true]);

  crash();
  const third = launch(folder, flags);
  const restarted = await pageIn(third.output);
  expect((await fetch(`${restarted.origin}/api/games/${code}`)).status).toBe(200);
  await page.goto(restarted.href);
  await expect(page.getByText(onDriveZ(join(dir, 'my games')))).toBeVisible();
  await page.getByRole('button', { name: 'Stop Lancecall' }).click();
  expect(await third.status).toBe(0);
});
