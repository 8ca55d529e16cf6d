import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { expect, test } from 'vitest';
import { PlainError, readOptions } from './options.ts';

test('by default it serves everyone on port 3025, and keeps games in the user’s data folder', () => {
  const options = readOptions([], {});
  expect(options).toMatchObject({
    port: 3025,
    host: '0.0.0.0',
    rateLimit: true,
    ntfyUrl: undefined,
    databaseUrl: undefined,
    expireDays: undefined,
    logLevel: 'warn',
    trustProxy: false,
    words: [],
  });
  expect(options.dataDir).toBe(envPaths('lancecall', { suffix: '' }).data);
});

test('each flag is also an environment variable', () => {
  const flags =
    '--port 80 --host ::1 --data games --public-url https://example.org/ --ntfy-url http://ntfy.test:2586 --trust-proxy --no-rate-limit --database-url postgres://me@/games?host=/run --expire-days 90 --log-level info';
  const options = readOptions(flags.split(' '), {});
  expect(options).toMatchObject({
    port: 80,
    host: '::1',
    dataDir: resolve('games'),
    publicUrl: 'https://example.org',
    ntfyUrl: 'http://ntfy.test:2586/',
    trustProxy: true,
    rateLimit: false,
    databaseUrl: 'postgres://me@/games?host=/run',
    expireDays: 90,
    logLevel: 'info',
  });
  const env = {
    LANCECALL_PORT: '80',
    LANCECALL_HOST: '::1',
    LANCECALL_DATA: 'games',
    LANCECALL_PUBLIC_URL: 'https://example.org',
    LANCECALL_NTFY_URL: 'http://ntfy.test:2586',
    LANCECALL_TRUST_PROXY: '1',
    LANCECALL_DATABASE_URL: 'postgres://me@/games?host=/run',
    LANCECALL_EXPIRE_DAYS: '90',
    LANCECALL_LOG_LEVEL: 'info',
    LANCECALL_NO_RATE_LIMIT: 'true',
  };
  expect(readOptions([], env)).toEqual(options);
});

test('a flag beats LANCECALL_PORT, which beats PORT, and an empty variable is unset', () => {
  expect(readOptions(['--port=1'], { LANCECALL_PORT: '2', PORT: '3' }).port).toBe(1);
  expect(readOptions([], { LANCECALL_PORT: '2', PORT: '3' }).port).toBe(2);
  expect(readOptions([], { LANCECALL_PORT: '', PORT: '3' }).port).toBe(3);
});

test.each([
  [['--port', 'http'], {}, 'from 0 to 65535, not "http"'],
  [['--port', '65536'], {}, 'from 0 to 65535'],
  [['--port'], {}, '--port'],
  [['--prot', '1'], {}, '--prot'],
  [['--public-url', 'example.org'], {}, 'must look like https://example.org'],
  [['--public-url', 'https://example.org/club'], {}, 'without a path'],
  [['--ntfy-url', 'ntfy.test'], {}, 'The ntfy URL must look like'],
  [['--database-url', 'mysql://db.test/games'], {}, 'The database URL must look like'],
  [['--database-url', 'postgres://me:12#34@db.test/games'], {}, 'percent-encoded'],
  [['--database-url', 'postgres://me:12?34@db.test/games'], {}, 'percent-encoded'],
  [['--database-url', 'postgres://me:12/34@db.test/games'], {}, 'percent-encoded'],
  [['--expire-days', '0'], {}, 'whole number of days'],
  [['--log-level', 'loud'], {}, 'silent, error, warn, info'],
  [[], { LANCECALL_TRUST_PROXY: 'maybe' }, 'LANCECALL_TRUST_PROXY must be true or false'],
])('%j with %j gets a plain message', (args, env, cause) => {
  expect(() => readOptions(args, env)).toThrow(PlainError);
  expect(() => readOptions(args, env)).toThrow(cause);
});
