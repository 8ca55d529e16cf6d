import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { zipSync } from 'fflate';
import type { System } from './runtime.ts';

function zip(folder: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [join(basename(folder), path).replaceAll(sep, '/'), readFileSync(join(folder, path))]);
  return zipSync(Object.fromEntries(files));
}

/** Packs a folder as its system unpacks with a double-click, and gives the archive's path. A tar keeps the right to run. */
export function writeArchive(folder: string, out: string, system: System): string {
  const archive = join(out, `${basename(folder)}.${system === 'win' ? 'zip' : 'tar.gz'}`);
  if (system === 'win') writeFileSync(archive, zip(folder));
  else execFileSync('tar', ['-czf', archive, '-C', dirname(folder), basename(folder)]);
  return archive;
}
