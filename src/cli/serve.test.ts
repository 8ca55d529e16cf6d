import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unpackCatalog } from '../forces/packedCatalog.ts';
import { tempDir, testServer } from '../server/testing/server.ts';
import { readCatalogFile } from './catalog.ts';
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

test('--catalog lends the cards of a file, and a file without any stops the start', async () => {
  const file = join(tempDir(), 'Club cards.csv');
  writeFileSync(
    file,
    'Name,Type,Size,Move,Damage,Armor,Structure,PV,Specials\nWren,BM,1,12,2/2/0,2,2,20,ENE\nBent,BM,9,8,1/1/1,1,1,9,',
  );
  const { catalog, notes } = await readCatalogFile(file);
  expect([catalog.name, unpackCatalog(catalog.data)]).toMatchObject(['Club cards', [{ name: 'Wren' }]]);
  expect(banner(readOptions([], {}), 3025, notes)).toMatch(/Club cards, 1 card\n.*1 unit could not be read/);

  writeFileSync(file, '');
  const start = (path) => serve(readOptions(['--data', tempDir()], { LANCECALL_CATALOG: path }), null);
  await expect(start(file)).rejects.toThrow(`Cannot lend ${file} as a catalog. There is nothing in it`);
  await expect(start(`${file}x`)).rejects.toThrow('there is no such file');
});
