/** `npm run package`: writes the download for one system, as one archive that needs nothing installed. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf, PlainError } from '../../src/cli/options.ts';
import { printFailure } from '../../src/cli/run.ts';
import { writeArchive } from './archive.ts';
import { addApp, addLauncher } from './contents.ts';
import { addRuntime, readRuntime, THIS_SYSTEM } from './runtime.ts';

const USAGE = 'npm run package -- --out DIR [--target linux-x64|win-x64|darwin-arm64|…] [--node FILE]';

function readFlags(): { out: string; target?: string; node: string } {
  const text = { type: 'string' } as const;
  // npm runs a script in the project's folder, and says here where the command was typed.
  const typed = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
  try {
    const { out, target, node } = parseArgs({ options: { out: text, target: text, node: text } }).values;
    if (!out) throw new Error('Name a folder for the archive');
    return { out: typed(out), target, node: node ? typed(node) : process.execPath };
  } catch (error) {
    throw new PlainError(`${messageOf(error).split('. ')[0]}. Use: ${USAGE}`);
  }
}

function writeDownload(): string {
  const { out, target, node } = readFlags();
  const runtime = readRuntime(node, target);
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const staging = mkdtempSync(join(tmpdir(), 'lancecall-package-'));
  try {
    const folder = join(staging, `Lancecall-${version}-${runtime.target}`);
    addApp(folder, { withLibsql: !runtime.hasSqlite });
    addLauncher(folder, runtime.system);
    const copy = addRuntime(folder, runtime);
    if (runtime.target === THIS_SYSTEM)
      execFileSync(copy, [join(folder, 'app/dist/cli/main.js'), '--version']);
    mkdirSync(out, { recursive: true });
    return writeArchive(folder, out, runtime.system);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

try {
  console.log(writeDownload());
} catch (error) {
  printFailure(error);
}
