import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runSql } from '../testing/damage.ts';
import { TestGame, tempDir, testServer } from '../testing/server.ts';
import { SqliteStore } from './sqlite.ts';

/** Two games of five actions. Action n names its game "Battle n". */
async function twoGames() {
  const server = await testServer();
  const [bad, good] = [await server.createGame(), await server.createGame()];
  for (const game of [bad, good])
    for (const seq of [2, 3, 4, 5]) await game.send({ type: 'setSettings', name: `Battle ${seq}` });
  const change = (set, seq) =>
    runSql(server.file, `UPDATE actions SET ${set} WHERE game = '${bad.code}' AND seq = ${seq}`);
  return { server, bad, good, change };
}

function damagedAt(seq) {
  return { code: 'damaged', message: expect.stringContaining(`is damaged at action ${seq}.`) };
}

async function expectToBeSalvaged(server, game, seq) {
  const file = (await game.request('GET', '/export')).body;
  expect(file.actions).toHaveLength(seq - 1);
  const copy = new TestGame(server, (await server.request('POST', '/api/games/import', { body: file })).body);
  expect((await copy.view()).settings.name).toBe(`Battle ${seq - 1}`);
  for (const [method, path] of [
    ['GET', '/export'],
    ['DELETE', ''],
  ])
    expect((await game.request(method, path, null)).status).toBe(401);
  expect((await game.request('DELETE', '')).status).toBe(200);
  expect((await game.request('GET', '')).status).toBe(404);
}

const withEvent = (event) => `json_set(body, '$.events[0]', json('${JSON.stringify(event)}'))`;
const BODIES = {
  'is not UTF-8': "CAST(replace(body, 'Battle', x'42ff74746c65') AS TEXT)",
  'is cut short': 'substr(body, 1, 40)',
  'is null': "'null'",
  'is an empty object': "'{}'",
  'has no author': "json_remove(body, '$.by')",
  'has an unknown event': withEvent({ type: 'nonsense' }),
  'has an event of the wrong shape': withEvent({ type: 'playerAdded', player: 7 }),
};

describe.each([
  ['today’s rows', 'checksum', 3],
  ['rows of format 1, which have no checksum', 'NULL', 5],
])('among %s', (_rows, checksum, seq) => {
  test.each(Object.keys(BODIES))(
    'one that %s is named, and stops only its game, which can be saved and deleted',
    async (fault) => {
      const { server, bad, good, change } = await twoGames();
      change(`body = ${BODIES[fault]}, checksum = ${checksum}`, seq);
      await server.restart();
      const answers = [
        await bad.request('GET', ''),
        await bad.request('GET', '/log'),
        await bad.send({ type: 'startGame' }),
      ];
      for (const answer of answers)
        expect(answer).toMatchObject({ status: 500, body: { error: damagedAt(seq) } });
      expect((await bad.connect()).messages[0].error).toEqual(damagedAt(seq));
      expect((await good.send({ type: 'startGame' })).status).toBe(200);
      await expectToBeSalvaged(server, bad, seq);
    },
  );
});

test('whichever bit of a row is flipped in the file, the store notices', async () => {
  const file = join(tempDir(), 'games.db');
  const action = { seq: 1, at: 0, text: 'Åsa hits for 3' };
  const store = new SqliteStore(file);
  for (const code of ['HJKMNP', 'QRSTUV'])
    await store.createGame(code, [{ ...action, code }], { devices: [] });
  runSql(file, 'PRAGMA wal_checkpoint(TRUNCATE)');
  await store.close();
  const [bytes, row] = [readFileSync(file), Buffer.from(JSON.stringify({ ...action, code: 'HJKMNP' }))];
  for (let at = 0; at < row.length; at++) {
    const [flipped, copy] = [Buffer.from(bytes), join(dirname(file), `${at}.db`)];
    flipped[bytes.indexOf(row) + at] ^= 1 << (at % 8);
    writeFileSync(copy, flipped);
    const reopened = new SqliteStore(copy);
    await expect(reopened.readActions('HJKMNP', 0)).rejects.toThrow('bytes of a stored action have changed');
    expect(await reopened.readActions('QRSTUV', 0)).toHaveLength(1);
    await reopened.close();
  }
});

test('a missing row is named, and a new device can follow the host link to save the rest', async () => {
  const { server, bad } = await twoGames();
  runSql(server.file, `DELETE FROM actions WHERE game = '${bad.code}' AND seq = 4`);
  await server.restart();
  expect((await bad.view()).error).toEqual(damagedAt(4));
  bad.token = (await bad.request('POST', '/host', null, { hostKey: bad.hostKey })).body.token;
  await expectToBeSalvaged(server, bad, 4);
});

test('damage under an open game is found when its log is read, and its phones are told', async () => {
  const { server, bad, change } = await twoGames();
  const phone = await bad.connect();
  change("body = '{'", 4);
  expect((await bad.request('GET', '/log')).body.error).toEqual(damagedAt(4));
  await expect.poll(() => phone.messages.at(-1)).toEqual({ type: 'refused', id: null, error: damagedAt(4) });
  await expectToBeSalvaged(server, bad, 4);
});

test('a game whose set-up is damaged has nothing to export, and can be deleted', async () => {
  const { server, bad, change } = await twoGames();
  change("body = '{'", 1);
  await server.restart();
  expect((await bad.request('GET', '/export')).body.error).toEqual(damagedAt(1));
  expect((await bad.request('DELETE', '')).status).toBe(200);
});

test('text that is not UTF-8 in any other column does not end the process', async () => {
  const { server, bad, good } = await twoGames();
  const command = { id: 'once', type: 'startGame' };
  await bad.send(command);
  const junk = "CAST(x'ff' AS TEXT)";
  runSql(
    server.file,
    `UPDATE actions SET body_hash = ${junk}; UPDATE games SET report_key = ${junk} WHERE code = '${bad.code}';
     INSERT INTO alert_claims VALUES ('${bad.code}', ${junk}, 0, 1); INSERT INTO server_values VALUES ('a', ${junk})`,
  );
  expect((await bad.send(command)).body.error.code).toBe('idReused');
  expect(await server.store.shareReport(bad.code, 'key')).toBeUndefined();
  expect([await server.store.readShowingAlerts(bad.code), await server.store.keepFirst('a', 'b')]).toEqual([
    [],
    'b',
  ]);
  expect((await good.send({ type: 'startGame' })).status).toBe(200);
});
