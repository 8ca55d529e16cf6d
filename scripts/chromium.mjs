/** Finds the browser for the browser tests. Run by itself, it installs one if there is none, or says how. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const HOW_TO = `The browser tests need Chromium, and none was found or could be installed. Do one of these, and run them again:
  sudo apt-get install chromium            (Debian)
  npx playwright install chromium          (any system)
  set LANCECALL_CHROMIUM to the path of a Chromium or Chrome`;

/**
 * @param {string[]} names
 * @returns {string[]} every place on PATH where one of them might be
 */
function onPath(names) {
  return (process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
}

/** @returns {string | undefined} the path in LANCECALL_CHROMIUM, else one on PATH, else Playwright's own */
export function findChromium() {
  const chosen = process.env.LANCECALL_CHROMIUM;
  return (chosen ? [chosen] : [...onPath(NAMES), chromium.executablePath(), ...USUAL_PLACES]).find((path) =>
    existsSync(path),
  );
}

/** @returns {string | undefined} Chromium's headless shell, which takes less processor time, or else the whole browser */
export function findLightChromium() {
  const shells = process.env.LANCECALL_CHROMIUM ? [] : onPath(['chromium-headless-shell']);
  return shells.find((path) => existsSync(path)) ?? findChromium();
}

/** @returns {void} */
function ensureChromium() {
  if (findChromium()) return;
  if (process.env.LANCECALL_CHROMIUM) {
    console.error(`LANCECALL_CHROMIUM names ${process.env.LANCECALL_CHROMIUM}, which does not exist.`);
    process.exit(1);
  }
  const asDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const installers = [
    ...(asDebianRoot
      ? ['apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell']
      : []),
    'npx playwright install chromium',
  ];
  for (const installer of installers) {
    console.error(`No Chromium found. Trying: ${installer}`);
    spawnSync(installer, {
      shell: true,
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    if (findChromium()) return;
  }
  console.error(HOW_TO);
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) ensureChromium();
