/** What a download holds besides Node: the build, the packages that it runs on, and the launcher. */
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import type { System } from './runtime.ts';

interface LockedPackage {
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

/** What nothing runs. Windows unpacks a zip slowly, file by file. */
const UNUSED = /^(node_modules|tests?|docs?|examples?|benchmarks?|\.github)$|\.(d\.[cm]?ts|map)$/;

const LAUNCHERS: Record<System, [source: string, name: string]> = {
  linux: ['unix.sh', 'Lancecall'],
  darwin: ['unix.sh', 'Lancecall.command'],
  win: ['windows.cmd', 'Lancecall.cmd'],
};

/** Where Node finds the package `name` from the folder `from`, if it is installed. */
function locate(name: string, from: string): string | undefined {
  const path = posix.join(from, 'node_modules', name);
  if (existsSync(path)) return path;
  return from === '.' ? undefined : locate(name, posix.dirname(from));
}

/** The folders of every package that the server may load. */
function packagesToRun(withLibsql: boolean): string[] {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')) as {
    packages: Record<string, LockedPackage>;
  };
  const found = new Set(['']);
  for (const from of found) {
    for (const name of Object.keys({
      ...packages[from]?.dependencies,
      ...packages[from]?.optionalDependencies,
    })) {
      const path = withLibsql || name !== 'libsql' ? locate(name, from || '.') : undefined;
      if (path) found.add(path);
    }
  }
  return [...found].slice(1);
}

export function addApp(folder: string, { withLibsql }: { withLibsql: boolean }): void {
  for (const source of ['package.json', 'dist', ...packagesToRun(withLibsql)]) {
    const filter = (path: string): boolean => !UNUSED.test(relative(source, path));
    cpSync(source, join(folder, 'app', source), { recursive: true, dereference: true, filter });
  }
  cpSync('LICENSE', join(folder, 'LICENSE.txt'));
}

export function addLauncher(folder: string, system: System): void {
  const [source, name] = LAUNCHERS[system];
  const add = (from: string, to: string, mode: number): void => {
    const text = readFileSync(join(import.meta.dirname, 'launchers', from), 'utf8').replaceAll(
      '{launcher}',
      name,
    );
    writeFileSync(join(folder, to), text.replace(/\r?\n/g, system === 'win' ? '\r\n' : '\n'), { mode });
  };
  add(source, name, 0o755);
  add('README.txt', 'README.txt', 0o644);
}
