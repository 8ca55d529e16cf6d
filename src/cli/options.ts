import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';

/** A problem that the person at the terminal can fix. It is printed without a stack. */
export class PlainError extends Error {}

export interface Options {
  port: number;
  host: string;
  dataDir: string;
  publicUrl: string | undefined;
  ntfyUrl: string | undefined;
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

Options, each also as an environment variable such as LANCECALL_PORT:
  --port 3025               the port to listen on (PORT works too)
  --host 0.0.0.0            the address to listen on
  --data DIR                where games are kept; by default your user's data folder
  --public-url URL          the address that links and QR codes carry
  --ntfy-url URL            the ntfy server for players' alerts; without it, none is used
  --trust-proxy             believe X-Forwarded-For from one reverse proxy
  --no-rate-limit           switch the rate limits off
  --help, --version`;

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  data: { type: 'string' },
  'public-url': { type: 'string' },
  'ntfy-url': { type: 'string' },
  'trust-proxy': { type: 'boolean' },
  'no-rate-limit': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Flag = keyof typeof FLAGS;

export function messageOf(error: unknown): string {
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
  const publicUrl = text('public-url');
  const ntfyUrl = text('ntfy-url');
  return {
    port: readPort(text('port') ?? (env.PORT || '3025')),
    host: text('host') ?? '0.0.0.0',
    dataDir: resolve(text('data') ?? envPaths('lancecall', { suffix: '' }).data),
    publicUrl: publicUrl === undefined ? undefined : readOrigin(publicUrl),
    ntfyUrl: ntfyUrl === undefined ? undefined : readNtfyUrl(ntfyUrl),
    trustProxy: isOn('trust-proxy'),
    rateLimit: !isOn('no-rate-limit'),
    help: values.help === true,
    version: values.version === true,
    words: positionals,
  };
}
