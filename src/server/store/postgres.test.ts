import { expect, onTestFinished, test } from 'vitest';
import { fiveAgainstEight } from '../../game/testing/battle.ts';
import { testCluster } from '../testing/cluster.ts';
import { storeSuite } from '../testing/storeSuite.ts';
import { PostgresStore } from './postgres.ts';
import { TlsError } from './postgresTls.ts';

const cluster = testCluster();
const SEATS = { hostKeyHash: 'key', devices: [] };
const { actions } = fiveAgainstEight();

async function open(url) {
  const store = await PostgresStore.open(url);
  onTestFinished(() => store.close());
  return store;
}

storeSuite(async () => {
  const url = await cluster.newDatabase();
  return () => PostgresStore.open(url);
});

test('processes that start together on an empty database all get it, whatever its defaults', async () => {
  const url = await cluster.newDatabase();
  const name = new URL(url).pathname.slice(1);
  await cluster.sql(url, `ALTER DATABASE ${name} SET default_transaction_isolation = 'serializable'`);
  const stores = await Promise.all(Array.from({ length: 6 }, () => open(url)));
  const made = await Promise.all(stores.map((store) => store.createGame('ACDEFG', actions, SEATS)));
  expect(made.filter(Boolean)).toHaveLength(1);
  expect((await cluster.sql(url, 'SELECT * FROM lancecall_schema')).rows).toHaveLength(1);
});

test('a database of a later release is refused by name, and left as it was', async () => {
  const url = await cluster.newDatabase();
  await open(url);
  await cluster.sql(url, 'UPDATE lancecall_schema SET version = 99');
  await expect(open(url)).rejects.toThrow('The database is in format 99');
  expect((await cluster.sql(url, 'SELECT * FROM lancecall_schema')).rows).toEqual([{ version: 99 }]);
});

test('a database that cannot hold every name is refused', async () => {
  const url = await cluster.newDatabase("ENCODING 'LATIN1' TEMPLATE template0");
  await expect(open(url)).rejects.toThrow('its encoding is LATIN1');
});

test('an action that was decided on older seats is not taken', async () => {
  const store = await open(await cluster.newDatabase());
  await store.createGame('ACDEFG', actions.slice(0, 1), SEATS);
  await store.writeSeats('ACDEFG', SEATS, 1);
  const appendOn = (seatsVersion) => store.append('ACDEFG', actions[1], null, undefined, seatsVersion);
  expect([await appendOn(1), await appendOn(2)]).toEqual([false, true]);
});

test('each sslmode means what it does in psql, and a failure of TLS says that it is one', async () => {
  const outcome = async (query) => {
    const url = await cluster.newDatabase();
    const failure = await open(`${url}?${query}`).then(
      () => null,
      (error) => error,
    );
    if (failure) return failure instanceof TlsError ? 'TLS failed' : failure.message;
    const sql = `SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                 WHERE application_name = 'lancecall' AND datname = current_database()`;
    return (await cluster.sql(url, sql)).rows[0].ssl ? 'TLS' : 'plain';
  };
  const outcomes = (...modes) => Promise.all(modes.map((mode) => outcome(`sslmode=${mode}`)));
  expect(await outcomes('allow', 'prefer', 'require')).toEqual(['plain', 'plain', 'TLS failed']);

  const trusted = `&sslrootcert=${await cluster.offerTls()}`;
  expect(await outcomes('disable', 'allow', 'prefer', 'require')).toEqual(['plain', 'plain', 'TLS', 'TLS']);
  expect(await outcomes(`verify-ca${trusted}`, `verify-full${trusted}`, 'verify-full')).toEqual([
    'TLS',
    'TLS failed',
    'TLS failed',
  ]);
});
