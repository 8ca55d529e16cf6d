/** The least that a durable server can do: append to the disk with group commit, then broadcast. No rules. */
import { join } from 'node:path';
import Database from 'libsql';
import { relay } from './relay.ts';

const db = new Database(join(process.argv[2] ?? '.', 'floor.db'));
db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (game TEXT, body TEXT)');
const insert = db.prepare<string[][]>('INSERT INTO log VALUES (?, ?)');

let batch: { game: string; text: string; done: () => void }[] = [];

function commit(): void {
  const writes = batch;
  batch = [];
  db.exec('BEGIN');
  for (const { game, text } of writes) insert.run([game, text]);
  db.exec('COMMIT');
  for (const { done } of writes) done();
}

relay((game, text, done) => {
  if (batch.push({ game, text, done }) === 1) setImmediate(commit);
});
