import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../game/engine/limits.ts';
import { toGameFile } from '../game/storage/gameFile.ts';
import { battle } from '../game/testing/battle.ts';
import { card, lance } from '../game/testing/cards.ts';
import { TestGame, tempDir } from '../server/testing/server.ts';
import { ServerProcess } from './testing/process.ts';

const many = (item: string, count: number) => `[${`${item},`.repeat(count - 1)}${item}]`;

test('a server with a heap of 400 MB refuses the costliest input that fits each limit, and plays on', async () => {
  const server = await new ServerProcess(['--data', tempDir()], ['--max-old-space-size=400']).start();
  const game = await server.createGame();
  const [setup] = battle({ red: [1], blue: [1] }).actions;
  const fileWith = (change, json) =>
    JSON.stringify(toGameFile([{ ...setup, ...change }])).replace('"HERE"', json);
  const files = {
    'more values than any game': [many('{}', 17_000_000), '['.repeat(LIMITS.gameFileBytes)],
    'not a Lancecall game file': [many('{}', 2_900_000), `"${'x'.repeat(LIMITS.gameFileBytes - 2)}"`],
    'larger than any action': [
      fileWith({ events: 'HERE' }, many('{}', 2_900_000)),
      fileWith({ events: [{ type: 'undone', seqs: 'HERE' }] }, many('-1', 5_900_000)),
    ],
    'damaged at action 1': [fileWith({ events: [{ type: 'undone', seqs: 'HERE' }] }, many('-1', 150_000))],
  };
  const imports = Object.entries(files).flatMap(([cause, bodies]) =>
    bodies.map(async (body) => {
      const answer = await server.request('POST', '/api/games/import', { body });
      expect([answer.status, answer.body.error.message]).toEqual([400, expect.stringContaining(cause)]);
    }),
  );
  await Promise.all(imports);

  const commands = [
    `"type":"addUnits","lanceId":"l1","units":${many('{}', 87_000)}`,
    `"type":"addUnits","lanceId":"l1","units":${many('{"card":{}}', 21_000)}`,
    `"type":"attack","round":1,"attacker":${'['.repeat(130_000)}${']'.repeat(130_000)}`,
  ];
  for (const fields of commands) {
    const answer = await game.request('POST', '/commands', game.token, `{"id":"a",${fields}}`);
    expect([answer.status, answer.body.error.message.length <= 300]).toEqual([400, true]);
  }
  expect((await game.send({ type: 'startGame' })).body).toEqual({ seq: 2 });
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function limitedServer() {
  const server = new ServerProcess(['--data', tempDir()], ['--max-old-space-size=300']);
  server.args = server.args.filter((flag) => flag !== '--no-rate-limit');
  await server.start();
  const bystander = await server.createGame();
  const expectToPlayOn = async () =>
    expect((await bystander.send({ type: 'startGame' })).body).toEqual({ seq: 2 });
  const importing = (body) => server.request('POST', '/api/games/import', { body });
  return { server, importing, expectToPlayOn };
}

/** A valid file of 47 MB, in the distinct short strings that take the most memory. */
function longReads() {
  const [setup, edit] = battle({ red: [1], blue: [1] }).do({ type: 'setReminders', minutes: [1] }).actions;
  const reads = (seq) => times(10_000, (index) => (seq * 10_000 + index).toString(36).padStart(9, '-'));
  const edits = times(390, (index) => ({ ...edit, seq: index + 2, reads: reads(index) }));
  return JSON.stringify(toGameFile([setup, ...edits]));
}

test('with a heap of 300 MB, one address imports, opens and exports the largest games until it is refused', async () => {
  const { server, importing, expectToPlayOn } = await limitedServer();
  const body = longReads();
  const answers = [
    ...(await Promise.all(times(4, () => importing(body)))),
    await importing(body),
    await importing(body),
  ];
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 429, 429, 429, 429]);
  for (const created of answers.filter(({ status }) => status === 201)) {
    const game = new TestGame(server, created.body);
    const file = await vi.waitUntil(async () => (await game.request('GET', '/export')).body.actions, {
      timeout: 90_000,
      interval: 500,
    });
    expect(file).toHaveLength(392);
  }
  await expectToPlayOn();
}, 300_000);

test('with a heap of 300 MB, 24 uploads that never finish leave the server playing', async () => {
  const { server, expectToPlayOn } = await limitedServer();
  const most = Buffer.from(longReads()).subarray(0, -1);
  const statuses = [];
  const sent = times(24, () => {
    const headers = { 'content-length': most.length + 1 };
    const sending = request(`${server.origin}/api/games/import`, { method: 'POST', headers });
    onTestFinished(() => void sending.destroy());
    sending.on('response', ({ statusCode }) => statuses.push(statusCode));
    return new Promise((resolve) => sending.on('error', resolve).write(most, resolve));
  });
  await Promise.all(sent);
  expect(statuses).toEqual(times(23, () => 429));
  await expectToPlayOn();
}, 300_000);

test('with a heap of 300 MB, another game plays while 1,000 cards and 5,000 rounds are reported on', async () => {
  const { server, importing } = await limitedServer();
  const table = battle({ red: [0], blue: [1] }).bring(
    'Ana',
    lance('Horde', ...times(1000, () => card('Ant'))),
  );
  const last = table.actions.at(-1);
  const rounds = times(5000, (index) => ({
    ...last,
    seq: last.seq + index + 1,
    events: [{ type: 'roundBegan' }],
  }));
  const game = new TestGame(server, (await importing(toGameFile([...table.actions, ...rounds]))).body);
  const bystander = await server.createGame();
  await game.view();
  let [report, played] = [undefined, 0];
  const reading = game.request('GET', '/report').then(({ body }) => {
    report = body;
  });
  for (; !report && played < 20; played++)
    await bystander.send({ type: 'setSettings', name: `Name ${played}` });
  await reading;
  expect([report.rounds.length, played > 5]).toEqual([5001, true]);
}, 300_000);
