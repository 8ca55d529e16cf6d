/** The games that each release wrote. See testing/writeFixtures.ts before changing any of them. */
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { factsOf } from '../testing/releaseFacts.ts';
import { TestGame, TestServer, testServer } from '../testing/server.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');

const factsAs = (game, token) => factsOf(async (path) => (await game.request('GET', path, token)).body);

async function expectToPlayOn(game) {
  const accept = async (command) => expect((await game.send(command)).body.error).toBeUndefined();
  await accept({ type: 'redo', seq: (await game.view()).redo.seq });
  await accept({ type: 'finishTurn', turnId: (await game.view()).turns[0].id });
  await accept({ type: 'rollBack', seq: 2, through: (await game.view()).seq });
  const { phase, units } = await game.view();
  expect([phase, units]).toEqual(['setup', {}]);
}

describe.each(readdirSync(FIXTURES))('from release %s', (release) => {
  const path = (name) => join(FIXTURES, release, name);
  const { now, code, hostKey, reportKey, sentByAna, callers, catalog } = JSON.parse(
    readFileSync(path('facts.json'), 'utf8'),
  );

  test('a database opens with its game, seats, keys and receipts, and plays on', async () => {
    const server = Object.assign(new TestServer({}), { now });
    copyFileSync(path('lancecall.db'), server.file);
    await server.start();
    onTestFinished(() => server.stop());
    const game = new TestGame(server, { code, token: callers.host.token });
    for (const { token, playerIds, channels, facts } of Object.values(callers)) {
      expect(await factsAs(game, token)).toMatchObject(facts);
      const { you, alerts = [] } = (await game.request('GET', '/seats', token)).body;
      expect([you?.playerIds ?? null, alerts.map(({ channel }) => channel)]).toEqual([playerIds, channels]);
    }
    expect((await game.send(sentByAna.command, callers.Ana.token)).body).toEqual({ seq: sentByAna.seq });
    expect((await server.request('GET', `/api/reports/${reportKey}`)).status).toBe(200);
    // The first release lent no catalog.
    if (catalog) expect((await game.request('GET', '/catalog')).body).toEqual(catalog);
    await expectToPlayOn(game);
    expect((await game.request('POST', '/host', null, { hostKey })).status).toBe(200);
  });

  test('an export imports as the same game, and plays on', async () => {
    const server = Object.assign(await testServer(), { now });
    const { body } = await server.request('POST', '/api/games/import', {
      body: readFileSync(path('export.json')),
    });
    expect(body.error).toBeUndefined();
    const game = new TestGame(server, body);
    expect(await factsAs(game, game.token)).toMatchObject(callers.host.facts);
    expect(await factsAs(game, null)).toMatchObject(callers.watcher.facts);
    await expectToPlayOn(game);
  });

  test.runIf(existsSync(path('samples.json.gz')))(
    'random games that use every feature import as they were',
    async () => {
      const server = await testServer();
      for (const { now, file, facts } of JSON.parse(`${gunzipSync(readFileSync(path('samples.json.gz')))}`)) {
        server.now = now;
        const { body } = await server.request('POST', '/api/games/import', { body: file });
        expect(body.error).toBeUndefined();
        expect(await factsAs(new TestGame(server, body), body.token)).toMatchObject(facts);
      }
    },
  );
});
