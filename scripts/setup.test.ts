import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../src/server/testing/server.ts';

/** A compiler that copies the one source, and a bundler that fails on a broken one. */
const PROJECT = {
  'package-lock.json': '{ "packages": { "": {} } }',
  'tsconfig.base.json': '',
  'tsconfig.build.json': '',
  'vite.config.ts': '',
  'scripts/installable.ts': '',
  'node_modules/typescript/bin/tsc':
    "require('fs').cpSync('src/main.ts', process.argv.at(-1) + '/cli/main.js');",
  'node_modules/vite/bin/vite.js':
    "process.exit(Number(require('fs').readFileSync('src/main.ts', 'utf8') === 'broken'));",
};

test('a failed build leaves the last one in place, and the next good one replaces it', () => {
  const root = tempDir();
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const [path, text] of Object.entries(PROJECT)) write(path, text);
  cpSync('scripts/setup.mjs', join(root, 'scripts/setup.mjs'));
  const build = (source) => {
    write('src/main.ts', source);
    const { status } = spawnSync(process.execPath, ['scripts/setup.mjs'], { cwd: root });
    return [status, readFileSync(join(root, 'dist/cli/main.js'), 'utf8')];
  };
  expect(['first', 'broken', 'second'].map(build)).toEqual([
    [0, 'first'],
    [1, 'first'],
    [0, 'second'],
  ]);
  expect(readdirSync(root).filter((name) => name.startsWith('dist'))).toEqual(['dist']);
});
