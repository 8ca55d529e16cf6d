import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Connection } from './sqliteConnection.ts';

/** A backup that is still being written, or its journal, with the id of the process that began it. */
const PARTIAL = /\.lancecall-(\d+)\.partial(-journal)?$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Deletes what killed backups left in a folder. In a container, one of them may have had this process's id. */
export function deletePartialBackups(dir: string): void {
  try {
    for (const name of readdirSync(dir)) {
      const pid = Number(name.match(PARTIAL)?.[1]);
      if (pid && (pid === process.pid || !isRunning(pid))) rmSync(join(dir, name), { force: true });
    }
  } catch {
    // A shared folder may hold another user's, and that must not stop this backup.
  }
}

/** Copies a database as it stands at one moment, while a server may be writing to it. `target` appears whole or not at all. */
export function copyDatabase(source: string, target: string): void {
  deletePartialBackups(dirname(target));
  const partial = `${target}.lancecall-${process.pid}.partial`;
  // Made here, so that it is private from its first byte: it holds alert addresses and every side's secrets.
  const descriptor = openSync(partial, 'wx', 0o600);
  try {
    const db = new Connection(source);
    try {
      db.exec('PRAGMA busy_timeout = 5000');
      db.exec(`VACUUM INTO '${partial.replaceAll("'", "''")}'`);
    } finally {
      db.close();
    }
    fsyncSync(descriptor);
    renameSync(partial, target);
  } finally {
    closeSync(descriptor);
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
  }
}
