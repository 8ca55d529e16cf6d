/** Finds the programs that drive Chromium, Firefox and WebKit. Run by itself, it installs those that are missing, or says how. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each program's Debian package. */
const DEBIAN = {
  chromium: 'chromium',
  chromedriver: 'chromium-driver',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
};
/** Debian has no geckodriver, so conda-forge's is put here. */
const CONDA_PREFIX = fileURLToPath(new URL('../node_modules/.cache/geckodriver', import.meta.url));

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const dirs = [...(process.env.PATH ?? '').split(delimiter), join(CONDA_PREFIX, 'bin')];
  return dirs.map((dir) => join(dir, name)).find((path) => existsSync(path));
}

/**
 * @param {string} command
 * @returns {void}
 */
function install(command) {
  console.error(`Installing: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0) return;
  console.error(
    'That failed. These tests need Debian, root for apt-get, and geckodriver or micromamba on PATH.',
  );
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const missing = Object.entries(DEBIAN).flatMap(([program, name]) => (findProgram(program) ? [] : name));
  if (missing.length > 0)
    install(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${missing.join(' ')}`);
  if (!findProgram('geckodriver'))
    install(`micromamba create --yes --quiet --prefix "${CONDA_PREFIX}" --channel conda-forge geckodriver`);
}
