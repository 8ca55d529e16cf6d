import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';

export const ROOT = join(import.meta.dirname, '../..');
const FORMAT_1 = join(ROOT, 'src/server/fixtures/0.1.0');
export const OLD_GAME = JSON.parse(readFileSync(join(FORMAT_1, 'facts.json'), 'utf8'));

/** A folder that lasts as long as the file's tests. Its name has a space, as a user's often has. */
export function scratchFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'lancecall download '));
  test.afterAll(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Runs `npm run package`, unpacks its one archive with the system's own tools, and gives the folder that comes out. */
export function unpackedDownload(dir: string, ...flags: string[]) {
  const [out, unpacked] = [join(dir, 'out'), join(dir, 'unpacked')];
  execFileSync('npm', ['run', 'package', '--', '--out', out, ...flags], { cwd: ROOT });
  const [name, ...others] = readdirSync(out);
  expect(others).toEqual([]);
  mkdirSync(unpacked);
  const [program, flag] = name.endsWith('.zip') ? ['unzip', '-q'] : ['tar', '-xzf'];
  execFileSync(program, [flag, join(out, name)], { cwd: unpacked });
  return join(unpacked, readdirSync(unpacked)[0]);
}

export function addFormat1Games(dataDir: string) {
  mkdirSync(dataDir, { recursive: true });
  copyFileSync(join(FORMAT_1, 'lancecall.db'), join(dataDir, 'lancecall.db'));
}

/** Another program, on a port of its own. */
export async function takenPort() {
  const other = createServer().unref();
  await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
  return other.address().port;
}

/** Waits for a launcher to print the address of its page. */
export async function pageIn(output: () => string) {
  const pattern = /The page for this computer: (\S+)\s/;
  await expect.poll(output, { timeout: 180_000 }).toMatch(pattern);
  return new URL(output().match(pattern)[1]);
}

export async function expectToServeGames(page: Page, origin: string) {
  const old = await page.request.get(`${origin}/api/games/${OLD_GAME.code}/export`, {
    headers: { authorization: `Bearer ${OLD_GAME.callers.host.token}` },
  });
  const { actions } = JSON.parse(readFileSync(join(FORMAT_1, 'export.json'), 'utf8'));
  expect((await old.json()).actions).toEqual(actions);

  await page.goto(origin);
  const created = page.waitForResponse(`${origin}/api/games`);
  await page.getByRole('button', { name: 'Try a demo battle' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 1 · Initiative');
  return (await (await created).json()).code;
}
