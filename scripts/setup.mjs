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
  // These are the versions that the bundler runs on.
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(
    `Lancecall needs Node.js 22.12 or later, or 20.19 or a later 20, and this is ${process.versions.node}. See https://nodejs.org.`,
  );
  process.exit(1);
}

/**
 * A native program comes as one optional package for each system. npm silently leaves that out under a Node that it
 * does not support, and a folder copied from another computer has the wrong one.
 * @returns {boolean} whether every package that has such programs for this system has one of them installed
 */
function hasNativePrograms() {
  /** @type {Record<string, { os?: string[], cpu?: string[], optionalDependencies?: object }>} */
  const packages = JSON.parse(read('package-lock.json')).packages;
  return Object.values(packages).every(({ optionalDependencies = {} }) => {
    const suitable = Object.keys(optionalDependencies)
      .map((name) => `node_modules/${name}`)
      .filter(
        (path) =>
          packages[path]?.os?.includes(process.platform) && packages[path].cpu?.includes(process.arch),
      );
    return suitable.length === 0 || suitable.some((path) => existsSync(path));
  });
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

const stamp = sourceHash();
const mustBuild = process.argv.includes('--rebuild') || read(join('dist', STAMP)) !== stamp;

if (!isInstalled() || (mustBuild && !hasNativePrograms())) {
  console.error('Installing what Lancecall needs…');
  // The flags outweigh what an outer `npm install -g` or NODE_ENV=production has put in the environment.
  run(
    'npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund --loglevel=error',
  );
}

if (mustBuild) {
  console.error('Building Lancecall…');
  build(stamp);
}
