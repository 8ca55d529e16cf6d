import { expect, test } from 'vitest';
import { LIMITS } from '../game/engine/limits.ts';
import { toGameFile } from '../game/storage/gameFile.ts';
import { battle } from '../game/testing/battle.ts';
import { tempDir } from '../server/testing/server.ts';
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
