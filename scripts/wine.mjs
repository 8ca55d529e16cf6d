/** What the Windows archive is tested with. Run by itself, it installs whatever of that is missing. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CACHE = fileURLToPath(new URL('../node_modules/.cache/windows', import.meta.url));

export const WINDOWS_NODE = join(CACHE, 'node/node.exe');
export const WINE_ENV = {
  ...process.env,
  WINEPREFIX: join(CACHE, 'wine'),
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download .NET and a browser engine, and adds itself to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
};

/**
 * @param {string} command
 * @param {string} advice
 * @returns {void}
 */
function run(command, advice) {
  const env = { ...WINE_ENV, DEBIAN_FRONTEND: 'noninteractive' };
  if (spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0) return;
  console.error(`Failed at: ${command}\n${advice}`);
  process.exit(1);
}

/** @returns {void} */
function install() {
  mkdirSync(CACHE, { recursive: true });
  if (['wine', 'unzip'].some((name) => spawnSync(`command -v ${name}`, { shell: true }).status !== 0))
    run(
      'apt-get update -qq && apt-get install -y -qq --no-install-recommends wine wine64 unzip',
      'Install Wine and unzip, and run the tests again.',
    );
  if (!existsSync(WINDOWS_NODE))
    run(
      `micromamba create --yes --quiet --prefix "${join(CACHE, 'node')}" --platform win-64 --no-deps --channel conda-forge nodejs=22`,
      `Install micromamba, or put the node.exe of Node 22 for win-x64 at ${WINDOWS_NODE}.`,
    );
  // Node refuses to run on the Windows 7 that an older Wine claims to be.
  if (!existsSync(WINE_ENV.WINEPREFIX)) run('wine winecfg -v win10 && wineserver -w', 'Wine does not start.');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) install();
