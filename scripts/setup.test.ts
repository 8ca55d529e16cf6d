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

/** A project in a folder of its own, whose `npm` only notes that it was run. */
function project(files = {}) {
  const root = tempDir();
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const all = { ...PROJECT, 'src/main.ts': '', 'bin/npm': '#!/bin/sh\necho "npm $1" >&2', ...files };
  for (const [path, text] of Object.entries(all)) write(path, text);
  cpSync('scripts/setup.mjs', join(root, 'scripts/setup.mjs'));
  const env = { ...process.env, PATH: join(root, 'bin') };
  const setUp = (...nodeArgs) =>
    spawnSync(process.execPath, [...nodeArgs, 'scripts/setup.mjs'], { cwd: root, env, encoding: 'utf8' });
  return { root, write, setUp };
}

test('a failed build leaves the last one in place, and the next good one replaces it', () => {
  const { root, write, setUp } = project();
  const build = (source) => {
    write('src/main.ts', source);
    return [setUp().status, readFileSync(join(root, 'dist/cli/main.js'), 'utf8')];
  };
  expect(['first', 'broken', 'second'].map(build)).toEqual([
    [0, 'first'],
    [1, 'first'],
    [0, 'second'],
  ]);
  expect(readdirSync(root).filter((name) => name.startsWith('dist'))).toEqual(['dist']);
});

test.each([
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('under Node %s set-up exits with %i', (version, status) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const outcome = project({ 'pretend.cjs': pretend }).setUp('--require', './pretend.cjs');
  expect([outcome.status, outcome.stderr.includes('needs Node.js')]).toEqual([status, status === 1]);
});

test.skipIf(process.platform === 'win32')('an install that lacks its native program is made again', () => {
  const packages = {
    '': {},
    'node_modules/bundler': { optionalDependencies: { ours: '1', theirs: '1' } },
    'node_modules/ours': { os: [process.platform], cpu: [process.arch] },
    'node_modules/theirs': { os: ['aix'], cpu: ['ppc64'] },
  };
  const installsWith = (name) =>
    project({ 'package-lock.json': JSON.stringify({ packages }), [`node_modules/${name}/program`]: '' })
      .setUp()
      .stderr.includes('npm ci');
  expect(['theirs', 'ours'].map(installsWith)).toEqual([true, false]);
});
