/** What a double-click on the download runs: the command line, for someone who may never see a terminal. */
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { FolderInUseError } from '../folderLock.ts';
import { HELP, messageOf, type Options, readOptions } from '../options.ts';
import { html, page } from '../page.ts';
import { printFailure, run } from '../run.ts';
import { openInBrowser } from './browser.ts';
import { listenOnNextFreePort } from './nextPort.ts';

const NO_OPEN = '--no-open';
const LAUNCHER_HELP = HELP.replace('  --help', `  ${NO_OPEN}                 do not open the browser\n$&`);
const FIRST_STARTS_WITHIN_MS = 30_000;
const LOOK_AGAIN_MS = 250;

const args = process.argv.slice(2);
const mayOpen = !args.includes(NO_OPEN);

/** Gives the page of the folder's server, which an impatient second double-click may find still starting. */
async function startOrFind(options: Options): Promise<string> {
  const { serve } = await import('../serve.ts');
  for (const deadline = Date.now() + FIRST_STARTS_WITHIN_MS; ; await sleep(LOOK_AGAIN_MS)) {
    try {
      return await serve(options, undefined, listenOnNextFreePort);
    } catch (error) {
      if (!(error instanceof FolderInUseError) || Date.now() > deadline) throw error;
      if (!error.page) continue;
      console.log(`Lancecall is already running at ${new URL(error.page).origin}`);
      return error.page;
    }
  }
}

async function launch(options: Options): Promise<void> {
  const address = await startOrFind(options);
  console.log(`The page for this computer: ${address}`);
  if (mayOpen) openInBrowser(address);
}

/** A double-click's window closes with the process, and on Linux there may be no window at all. */
async function keepOnScreen(error: unknown): Promise<void> {
  if (process.stdin.isTTY) {
    console.error('\nPress Enter to close.');
    await Promise.race([once(process.stdin, 'data'), once(process.stdin, 'end')]);
  } else if (mayOpen) {
    const file = join(mkdtempSync(join(tmpdir(), 'lancecall-')), 'error.html');
    writeFileSync(
      file,
      page('Lancecall is not running', html`<section><p>${messageOf(error)}</p></section>`),
    );
    openInBrowser(pathToFileURL(file).href);
  }
}

async function fail(error: unknown, isServing: boolean): Promise<void> {
  printFailure(error);
  if (isServing) await keepOnScreen(error).catch(printFailure);
  process.exit();
}

process.once('uncaughtException', (error) => void fail(error, true));
let isServing = true;
try {
  const options = readOptions(
    args.filter((arg) => arg !== NO_OPEN),
    process.env,
  );
  isServing = options.words.length === 0;
  await run(options, () => launch(options), LAUNCHER_HELP);
} catch (error) {
  await fail(error, isServing);
}
