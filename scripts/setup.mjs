/**
 * Installs and builds whatever is missing or out of date. It uses nothing but Node, since it runs before any install.
 *
 *   --rebuild   build even if nothing has changed
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const STAMP = '.stamp';
/** A build is made here, and takes the place of `dist` only once it is whole. */
const NEXT = 'dist.next';
const LAST = 'dist.last';
const BUILD_INPUTS = [
  'package-lock.json',
  'tsconfig.base.json',
  'tsconfig.build.json',
  'vite.config.ts',
  'scripts/installable.ts',
];

/**
 * @param {string} path
 * @returns {string}
 */
function read(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/**
 * Output goes to stderr, because `npm pack` prints its result on stdout.
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Set-up failed at: ${command}`);
  if (existsSync('dist')) console.error('The last build is still there. To run it: node dist/cli/main.js');
  process.exit(status ?? 1);
}

/** @returns {void} */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(
    `Lancecall needs Node.js 20.19 or later, and this is ${process.versions.node}. See https://nodejs.org.`,
  );
  process.exit(1);
}

/** @returns {boolean} whether every direct dependency is there, in the version that the lockfile names */
function isInstalled() {
  const { packages } = JSON.parse(read('package-lock.json'));
  const names = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
  return names.every((name) => {
    const manifest = read(`node_modules/${name}/package.json`);
    return manifest !== '' && JSON.parse(manifest).version === packages[`node_modules/${name}`].version;
  });
}

/** @returns {string} a hash of everything that the build reads */
function sourceHash() {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => join('src', path))
    .filter((path) => !path.endsWith('.test.ts') && statSync(path).isFile());
  const hash = createHash('sha256');
  for (const path of [...BUILD_INPUTS, ...sources.sort()]) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/**
 * @param {string} stamp
 * @returns {void}
 */
function build(stamp) {
  for (const folder of [NEXT, LAST]) rmSync(folder, { recursive: true, force: true });
  run(`"${process.execPath}" node_modules/typescript/bin/tsc -p tsconfig.build.json --outDir ${NEXT}`);
  run(
    `"${process.execPath}" node_modules/vite/bin/vite.js build --logLevel warn --outDir "${resolve(NEXT, 'web')}"`,
  );
  chmodSync(join(NEXT, 'cli/main.js'), 0o755);
  writeFileSync(join(NEXT, STAMP), stamp);
  if (existsSync('dist')) renameSync('dist', LAST);
  renameSync(NEXT, 'dist');
  rmSync(LAST, { recursive: true, force: true });
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
checkNode();

if (!isInstalled()) {
  console.error('Installing what Lancecall needs…');
  // The flags outweigh what an outer `npm install -g` or NODE_ENV=production has put in the environment.
  run(
    'npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund --loglevel=error',
  );
}

const stamp = sourceHash();
if (process.argv.includes('--rebuild') || read(join('dist', STAMP)) !== stamp) {
  console.error('Building Lancecall…');
  build(stamp);
}
