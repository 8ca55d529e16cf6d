/** The Node that goes into a download. It may be for another system, so it is read and not run. */
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { PlainError } from '../../src/cli/options.ts';

/** Systems and processors have the names that they have in Node's own downloads. */
export type System = 'linux' | 'darwin' | 'win';

export const THIS_SYSTEM = `${process.platform.replace('win32', 'win')}-${process.arch}`;

export interface Runtime {
  file: string;
  system: System;
  target: string;
  hasSqlite: boolean;
}

/** How each system's programs begin, where they name their processor, and the numbers that they use for it. */
const FORMATS: { system: System; magic: string; at(bytes: Buffer): number; cpus: Record<number, string> }[] =
  [
    { system: 'linux', magic: '7f454c46', at: () => 18, cpus: { 62: 'x64', 183: 'arm64', 40: 'arm' } },
    { system: 'darwin', magic: 'cffaedfe', at: () => 4, cpus: { 7: 'x64', 12: 'arm64' } },
    {
      system: 'win',
      magic: '4d5a',
      at: (bytes) => bytes.readUInt32LE(60) + 4,
      cpus: { 34404: 'x64', 43620: 'arm64' },
    },
  ];
const HEADER_BYTES = 4096;

function versionOf(file: string, bytes: Buffer, target: string): string {
  if (target === THIS_SYSTEM) return execFileSync(file, ['--version'], { encoding: 'utf8' });
  // Node holds the name that its inspector gives, such as node.js/v22.13.0.
  return bytes.toString('latin1').match(/node\.js\/(v\d+\.\d+)/)?.[1] ?? '';
}

export function readRuntime(path: string, wantedTarget: string | undefined): Runtime {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new PlainError(`There is no file ${path}.`);
  const file = realpathSync(path);
  const bytes = readFileSync(file);
  const notNode = new PlainError(`${path} is not a Node program for one system and processor.`);
  const format = FORMATS.find(({ magic }) => bytes.toString('hex', 0, 4).startsWith(magic));
  const cpu = bytes.length > HEADER_BYTES && format?.cpus[bytes.readUInt16LE(format.at(bytes))];
  if (!format || !cpu) throw notNode;

  const target = `${format.system}-${cpu}`;
  if (
    wantedTarget &&
    wantedTarget.replace(/^(win32|windows)-/, 'win-').replace(/^(macos|mac|osx)-/, 'darwin-') !== target
  )
    throw new PlainError(`${path} is a Node for ${target}. Name one for ${wantedTarget} with --node FILE.`);

  const [, major, minor = 0] =
    versionOf(file, bytes, target)
      .match(/^v(\d+)\.(\d+)/)
      ?.map(Number) ?? [];
  if (major === undefined) throw notNode;
  const hasSqlite = major > 23 || (major === 23 && minor >= 4) || (major === 22 && minor >= 13);
  // Only this system's libsql is installed.
  const canUseLibsql = target === THIS_SYSTEM && (major > 21 || (major === 20 && minor >= 19));
  if (!hasSqlite && !canUseLibsql)
    throw new PlainError(`${path} is Node ${major}.${minor}. Use 22.13 or later, which has SQLite built in.`);
  return { file, system: format.system, target, hasSqlite };
}

/** The libraries that a Node such as conda's keeps in `../lib`, and looks for there. */
function ownLibraries(file: string): string[] {
  const own = `${dirname(file)}/../lib/`;
  const linked = execFileSync('ldd', [file], { encoding: 'utf8' }).matchAll(/=> (.+) \(/g);
  return [...linked].map(([, path = '']) => path).filter((path) => path.startsWith(own));
}

/** Copies Node and its licence into the download, and gives the path of the copy. */
export function addRuntime(folder: string, { file, system, target }: Runtime): string {
  const copy = join(folder, system === 'win' ? 'node/node.exe' : 'node/bin/node');
  cpSync(file, copy);
  chmodSync(copy, 0o755);
  if (system === 'linux' && target === THIS_SYSTEM)
    for (const library of ownLibraries(file))
      cpSync(realpathSync(library), join(folder, 'node/lib', basename(library)));

  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];
  const licence = places.map((place) => resolve(dirname(file), place)).find((place) => existsSync(place));
  if (licence) cpSync(licence, join(folder, 'node/LICENSE'));
  else console.error(`Node's LICENSE is not beside ${file}. Put it there before you pass this archive on.`);
  return copy;
}
