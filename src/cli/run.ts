import { readFileSync } from 'node:fs';
import { HELP, type Options, PlainError } from './options.ts';

function version(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Does what the command line asks. Each subcommand loads only what it needs, so the small ones start at once. */
export async function run(options: Options, serve: () => Promise<unknown>, help = HELP): Promise<void> {
  const [subcommand, ...rest] = options.words;
  if (options.help) return console.log(help);
  if (options.version) return console.log(version());
  switch (subcommand) {
    case undefined:
      return void (await serve());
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

export function printFailure(error: unknown): void {
  console.error(error instanceof PlainError ? error.message : error);
  process.exitCode = 1;
}
