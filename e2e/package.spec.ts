import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Club, expect, tap, test } from './support/club.ts';
import { Server } from './support/server.ts';

const ROOT = join(import.meta.dirname, '..');

function npm(cwd: string, ...args: string[]) {
  return execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' }).trim();
}

const SOURCES = {
  'the packed tarball': (dir: string) =>
    join(dir, npm(ROOT, 'pack', '--pack-destination', dir).split('\n').at(-1)),
  'a git URL, at its last commit': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from ${source} into an empty folder, it serves a game`, async ({ browser }) => {
    const dir = mkdtempSync(join(tmpdir(), 'lancecall-install-'));
    writeFileSync(join(dir, 'package.json'), '{}');
    npm(dir, 'install', '--prefer-offline', locate(dir));

    const club = new Club(browser, new Server([], realpathSync(join(dir, 'node_modules/.bin/lancecall'))));
    await club.server.start();
    try {
      const phone = await club.phone('/');
      await tap(phone, 'Try a demo battle');
      await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Round 1 · Initiative');
    } finally {
      await club.close();
      rmSync(dir, { recursive: true, force: true });
    }
  });
}
