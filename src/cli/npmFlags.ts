/**
 * PowerShell can swallow the `--` of `npm start -- --port 8080`. npm then takes the flags for its own, and passes on only
 * `8080`. It does put each flag in the environment: as `true`, or with its value if that was joined to it by `=`.
 */
import { FLAGS, PlainError, readOptions } from './options.ts';

/** A subcommand and its one argument. */
const SUBCOMMAND_WORDS = 2;

function* ordersOf(words: readonly string[]): Generator<string[]> {
  if (words.length === 0) yield [];
  for (const [at, word] of words.entries())
    for (const rest of ordersOf(words.toSpliced(at, 1))) yield [word, ...rest];
}

function isValid(args: string[]): boolean {
  try {
    return Boolean(readOptions(args, {}));
  } catch {
    return false;
  }
}

/** The arguments as they were typed. */
export function withFlagsTakenByNpm(args: string[], env: NodeJS.ProcessEnv): string[] {
  if (env.npm_lifecycle_event !== 'start' || env.npm_package_name !== 'lancecall') return args;
  const whole: string[] = env.npm_config_rate_limit === '' ? ['--no-rate-limit'] : [];
  const lackingValues: string[] = [];
  for (const [flag, { type }] of Object.entries(FLAGS)) {
    const taken = env[`npm_config_${flag.replaceAll('-', '_')}`];
    if (!taken) continue;
    if (taken === 'true') (type === 'boolean' ? whole : lackingValues).push(`--${flag}`);
    else if (type === 'string') whole.push(`--${flag}=${taken}`);
  }
  if (lackingValues.length === 0) return [...whole, ...args];

  // The order of the flags is lost, so they are matched with the values only if there is just one way that makes sense.
  const subcommand = args.slice(
    0,
    args.length === lackingValues.length + SUBCOMMAND_WORDS ? SUBCOMMAND_WORDS : 0,
  );
  const values = args.slice(subcommand.length);
  const readings = (values.length === lackingValues.length ? [...ordersOf(values)] : []).map((order) => [
    ...subcommand,
    ...whole,
    ...lackingValues.map((flag, at) => `${flag}=${order[at]}`),
  ]);
  const [reading, another] = readings.length > 1 ? readings.filter(isValid) : readings;
  if (reading && !another) return reading;
  const example = lackingValues.map((flag) => `${flag}=VALUE`).join(' ');
  throw new PlainError(
    `npm took ${lackingValues.join(' and ')} for itself, as it does when PowerShell drops the "--". Write: npm start -- ${example}`,
  );
}
