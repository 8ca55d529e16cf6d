import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { copyDatabase } from '../server/store/sqliteBackup.ts';
import { databaseFile } from './openStore.ts';
import { messageOf, type Options, PlainError } from './options.ts';

export function backUp(options: Options, paths: string[]): void {
  if (options.databaseUrl)
    throw new PlainError(
      'These games are in PostgreSQL. Back them up with pg_dump --format=custom --file=FILE URL',
    );
  const [path, ...others] = paths;
  if (!path || others.length > 0) throw new PlainError('Name one file: lancecall backup FILE');
  const [source, target] = [databaseFile(options), resolve(path)];
  if (!existsSync(source))
    throw new PlainError(`There are no games in ${options.dataDir}. Give the server's own --data.`);
  if (existsSync(target)) throw new PlainError(`${target} exists already. Name a new file.`);
  if (!existsSync(dirname(target))) throw new PlainError(`There is no folder ${dirname(target)}.`);
  try {
    copyDatabase(source, target);
  } catch (error) {
    throw new PlainError(`Cannot back up to ${target} (${messageOf(error)}).`);
  }
  console.log(`Backed up to ${target}`);
}
