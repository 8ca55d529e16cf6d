#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { HELP, PlainError, readOptions } from './options.ts';

function version(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Each subcommand loads only what it needs, so the small ones start at once. */
async function run(): Promise<void> {
  const options = readOptions(process.argv.slice(2), process.env);
  const [subcommand, ...rest] = options.words;
  if (options.help) return console.log(HELP);
  if (options.version) return console.log(version());
  switch (subcommand) {
    case undefined:
      return (await import('./serve.ts')).serve(options);
    case 'force':
      return (await import('./force.ts')).printForce(rest);
    case 'host':
      return (await import('./hostLink.ts')).printHostLink(options, rest.join(''));
    case 'backup':
      return (await import('./backup.ts')).backUp(options, rest);
    default:
      throw new PlainError(`There is no command "${subcommand}". See lancecall --help.`);
  }
}

try {
  await run();
} catch (error) {
  console.error(error instanceof PlainError ? error.message : error);
  process.exitCode = 1;
}
