import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir, testServer } from '../server/testing/server.ts';
import { PlainError, readOptions } from './options.ts';
import { banner, serve } from './serve.ts';

async function messageOfServing(dataDir, port = '0') {
  const options = readOptions(['--host', '127.0.0.1', '--port', port, '--data', dataDir], {});
  const error = await serve(options, null).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PlainError);
  return error.message;
}

test('a busy port gets a plain message', async () => {
  const { port } = new URL((await testServer()).origin);
  expect(await messageOfServing(join(tempDir(), 'new', 'folder'), port)).toContain(
    `Port ${port} is already in use`,
  );
});

test('a data folder that cannot be made, or whose database is something else, gets a plain message', async () => {
  const dir = tempDir();
  const file = join(dir, 'lancecall.db');
  writeFileSync(file, 'Not a database, and not a folder either.'.repeat(9));
  for (const dataDir of [file, join(file, 'games'), dir])
    expect(await messageOfServing(dataDir)).toContain(`Cannot keep games in the data folder ${dataDir}`);
});

test('the banner names only addresses that the server answers on', () => {
  const bannerOn = (host) => banner(readOptions(['--host', host], {}), 3025);
  expect(bannerOn('0.0.0.0')).toContain('http://localhost:3025');
  expect(bannerOn('127.0.0.1')).toContain('Phones cannot reach it');
  expect(bannerOn('192.168.1.20')).toMatch(/On phones: +http:\/\/192\.168\.1\.20:3025/);
  expect(bannerOn('192.168.1.20')).not.toContain('localhost');
});
