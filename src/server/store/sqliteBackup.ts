import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import Database from 'libsql';

/** Copies a database as it stands at one moment, while a server may be writing to it. `target` appears whole or not at all. */
export function copyDatabase(source: string, target: string): void {
  const partial = `${target}.${process.pid}.partial`;
  // Made here, so that it is private from its first byte: it holds alert addresses and every side's secrets.
  const descriptor = openSync(partial, 'wx', 0o600);
  try {
    const db = new Database(source);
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
    rmSync(partial, { force: true });
  }
}
