import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { LOG_LEVELS, type LogLevel } from '../server/log.ts';
import { networkOrigins } from '../server/network.ts';

/** A problem that the person at the terminal can fix. It is printed without a stack. */
export class PlainError extends Error {}

export interface Options {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  expireDays: number | undefined;
  logLevel: LogLevel;
  publicUrl: string | undefined;
  ntfyUrl: string | undefined;
  catalogFile: string | undefined;
  trustProxy: boolean;
  rateLimit: boolean;
  help: boolean;
  version: boolean;
  /** The subcommand and its arguments. */
  words: string[];
}

export const HELP = `Lancecall: a shared turn tracker for BattleTech Alpha Strike

  lancecall [options]       serve games
  lancecall force FILE      print a force file's lances and cards as JSON
  lancecall host CODE       print a fresh host link for a game
  lancecall backup FILE     copy every game to a new file; the server may be running

Options, each also as an environment variable such as LANCECALL_PORT:
  --port 3025               the port to listen on (PORT works too)
  --host 0.0.0.0            the address to listen on
  --data DIR                where games are kept; by default your user's data folder
  --database-url URL        keep games in PostgreSQL instead, which several servers can share
  --expire-days N           delete a game after N days without an action; by default, never
  --log-level warn          silent, error, warn, or info for every request; JSON lines on stderr
  --public-url URL          the address that links and QR codes carry
  --ntfy-url URL            the ntfy server for players' alerts; without it, none is used
  --catalog FILE            lend a file of unit cards to every phone, to build forces from
  --trust-proxy             believe X-Forwarded-For from one reverse proxy
  --no-rate-limit           switch the rate limits off
  --help, --version`;

export const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  data: { type: 'string' },
  'database-url': { type: 'string' },
  'expire-days': { type: 'string' },
  'log-level': { type: 'string' },
  'public-url': { type: 'string' },
  'ntfy-url': { type: 'string' },
  catalog: { type: 'string' },
  'trust-proxy': { type: 'boolean' },
  'no-rate-limit': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export const DEFAULT_PORT = 3025;

type Flag = keyof typeof FLAGS;

export function messageOf(error: unknown): string {
  // Node wraps the failures of a name with several addresses in an error that has no message.
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new PlainError(`The port must be a number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}

function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/') {
    throw new PlainError(`The public URL must look like https://example.org, without a path, not "${text}".`);
  }
  return url.origin;
}

/** The text is not quoted back, since it may hold a password. */
function readNtfyUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new PlainError('The ntfy URL must look like https://ntfy.sh or http://192.168.1.20:2586.');
  }
  return url.href;
}

/** Nor is this one. */
function readDatabaseUrl(text: string): string {
  if (/^postgres(ql)?:\/\/([^/?#]*@)?[^@#]*$/.test(text) && URL.canParse(text.replace('@/', '@localhost/')))
    return text;
  throw new PlainError(
    'The database URL must look like postgres://user:password@host:5432/database, with any / ? # or @ in the password percent-encoded.',
  );
}

function readDays(text: string): number {
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new PlainError(`The expiry must be a whole number of days from 1 to 99999, not "${text}".`);
}

function readLogLevel(text: string): LogLevel {
  const level = LOG_LEVELS.find((known) => known === text.toLowerCase());
  if (level) return level;
  throw new PlainError(`The log level must be one of ${LOG_LEVELS.join(', ')}, not "${text}".`);
}

function readSwitch(flag: Flag, text: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw new PlainError(`${variableOf(flag)} must be true or false, not "${text}".`);
}

function variableOf(flag: Flag): string {
  return `LANCECALL_${flag.toUpperCase().replaceAll('-', '_')}`;
}

function parseFlags(args: string[]): {
  values: Partial<Record<Flag, string | boolean>>;
  positionals: string[];
} {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new PlainError(`${messageOf(error).split('. ')[0]}. See lancecall --help.`);
  }
}

/** Flags win over the environment. An empty variable counts as unset. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options {
  const { values, positionals } = parseFlags(args);
  const text = (flag: Flag): string | undefined =>
    values[flag]?.toString() ?? (env[variableOf(flag)] || undefined);
  const isOn = (flag: Flag): boolean => readSwitch(flag, text(flag) ?? 'false');
  const optional = <T>(flag: Flag, read: (given: string) => T): T | undefined => {
    const given = text(flag);
    return given === undefined ? undefined : read(given);
  };
  return {
    port: readPort(text('port') ?? (env.PORT || `${DEFAULT_PORT}`)),
    host: text('host') ?? '0.0.0.0',
    dataDir: resolve(text('data') ?? envPaths('lancecall', { suffix: '' }).data),
    databaseUrl: optional('database-url', readDatabaseUrl),
    expireDays: optional('expire-days', readDays),
    logLevel: readLogLevel(text('log-level') ?? 'warn'),
    publicUrl: optional('public-url', readOrigin),
    ntfyUrl: optional('ntfy-url', readNtfyUrl),
    catalogFile: text('catalog'),
    trustProxy: isOn('trust-proxy'),
    rateLimit: !isOn('no-rate-limit'),
    help: values.help === true,
    version: values.version === true,
    words: positionals,
  };
}

/** The addresses to hand out, best first. */
export function originsOf({ publicUrl, host }: Options, port: number): string[] {
  return publicUrl ? [publicUrl] : networkOrigins(host, port);
}
