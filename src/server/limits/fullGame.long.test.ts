import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../game/engine/limits.ts';
import { toGameFile } from '../../game/storage/gameFile.ts';
import { MAX_SIZE, NO_SIZE, plus, sizeOf } from '../../game/storage/size.ts';
import { battle } from '../../game/testing/battle.ts';
import { TestGame, testServer } from '../testing/server.ts';

const [setup, edit] = battle({ red: [1], blue: [1] }).do({ type: 'setReminders', minutes: [1] }).actions;

/** A log that stops one `filler` short of a limit. */
function nearly(measure, limit, filler) {
  const actions = [setup];
  const step = sizeOf({ ...edit, ...filler, seq: 99_999 })[measure];
  for (let size = sizeOf(setup)[measure]; size + 2 * step < limit; size += step)
    actions.push({ ...edit, ...filler, seq: actions.length + 1 });
  return actions;
}

test.each([
  ['bytes', MAX_SIZE.gameBytes, { text: '龍'.repeat(8000) }],
  ['values', MAX_SIZE.gameValues, { reads: Array(2000).fill('a') }],
])(
  'a game that is played to its limit in %s exports to a file that imports',
  async (measure, limit, filler) => {
    const server = await testServer({ rateLimit: true });
    const importing = async (body) =>
      new TestGame(server, (await server.request('POST', '/api/games/import', { body })).body);
    const game = await importing(toGameFile(nearly(measure, limit, filler)));
    let answer = { status: 200 };
    for (let sent = 0; sent < 2000 && answer.status === 200; sent++, server.now += 1000)
      answer = await game.send({ type: 'setSettings', name: `Name ${sent}` });
    expect(answer.body.error).toMatchObject({
      code: 'limit',
      message: expect.stringContaining('Play again'),
    });

    await server.restart();
    expect((await game.send({ type: 'setSettings', name: 'No more room after a restart' })).status).toBe(409);
    const { text, body } = await game.request('GET', '/export');
    expect(body.actions.map(sizeOf).reduce(plus, NO_SIZE)[measure]).toBeGreaterThan(limit - 500);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(LIMITS.gameFileBytes);
    const copy = await importing(text);
    expect((await copy.view()).settings).toEqual((await game.view()).settings);
  },
);

test('the released game, played on for twenty long evenings, imports with the limits on', async () => {
  const { actions, ...rest } = JSON.parse(readFileSync('src/server/fixtures/0.1.0/export.json', 'utf8'));
  // Its own actions give the size of real play. They are kept as lines that change nothing.
  const typical = actions.map(sizeOf).reduce(plus, NO_SIZE);
  const reads = Array(Math.ceil(typical.values / actions.length)).fill('weather');
  const text = 'x'.repeat(Math.ceil(typical.bytes / actions.length));
  const more = Array.from({ length: 40_000 }, (_, index) => ({
    ...actions.at(-1),
    seq: actions.length + index + 1,
    events: [],
    text,
    reads,
  }));
  const server = await testServer({ rateLimit: true });
  const { body } = await server.request('POST', '/api/games/import', {
    body: { ...rest, actions: [...actions, ...more] },
  });
  const game = new TestGame(server, body);
  expect((await game.request('GET', '/report')).status).toBe(200);
  expect((await game.send({ type: 'setSettings', name: 'One more evening' })).status).toBe(200);
});
