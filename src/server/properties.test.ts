import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPlayer } from '../game/engine/lookup.ts';
import { advance, NO_GAME } from '../game/game.ts';
import { MOVES, PLANTED } from '../game/testing/moves.ts';
import { chooserOf, randomCommand, runs, SCRIPT_OPTIONS, scripts } from '../game/testing/randomGame.ts';
import { testServer } from './testing/server.ts';

/** Plays a script through HTTP and sockets, as the host, a watcher, and the first player of each side. */
async function playOnServer(server, { counts, seeds }, check, moves = MOVES) {
  const game = await server.createGame(counts, SCRIPT_OPTIONS);
  const devices = [{ token: game.token, host: true }, { token: null }];
  for (const { players } of (await game.view()).sides)
    devices.push({ token: await game.seat(players[0].name), playerId: players[0].id });
  for (const device of devices)
    Object.assign(device, { socket: await game.connect(device.token), heard: [] });

  let stored = NO_GAME;
  const readOn = async () => {
    stored = (await server.store.readActions(game.code, stored.seq)).reduce(advance, stored);
  };
  await readOn();
  for (const seed of seeds) {
    const chooser = chooserOf(stored, seed);
    const { command, seconds } = randomCommand(chooser, moves);
    const device = chooser.pick([devices[0], chooser.pick(devices)]);
    server.now += seconds * 1000;
    server.rollDie = () => chooser.between(1, 6);
    if (chooser.pick([true, false])) await device.socket.ask({ id: `s${seed}`, ...command });
    else device.heard.push((await game.send(command, device.token)).text);
    const isNews = stored.seq < (await game.view()).seq;
    await readOn();
    if (isNews) await check({ game, devices, battle: stored.battle });
  }
  await Promise.all(devices.map(({ socket }) => socket.settled()));
  for (const { socket } of devices) socket.ws.terminate();
  return { game, devices };
}

test('patched views equal fresh ones, and reloading from the store gives the live state', async () => {
  const server = await testServer();
  const property = fc.asyncProperty(scripts(80), async (script) => {
    const { game, devices } = await playOnServer(server, script, async ({ game, devices }) => {
      await Promise.all(devices.map(({ socket }) => socket.settled()));
      for (const { socket, token } of devices) expect(socket.view).toEqual(await game.view(token));
    });
    const everything = () =>
      Promise.all(
        devices.flatMap(({ token }) =>
          ['', '/log?limit=500', '/seats'].map(async (path) => (await game.request('GET', path, token)).body),
        ),
      );
    const live = await everything();
    await server.restart();
    expect(await everything()).toEqual(live);
  });
  await fc.assert(property, runs(8));
});

test('a planted secret is in no byte sent to anyone else', async () => {
  const server = await testServer();
  const { revealSide: _, ...neverRevealing } = MOVES;
  let outsiders = 0;
  const property = fc.asyncProperty(scripts(80), async (script) => {
    const told = new Set();
    const check = async ({ game, devices, battle }) => {
      for (const device of devices) {
        if (device.host || findPlayer(battle, device.playerId)?.side.secret) told.add(device);
        if (told.has(device)) continue;
        for (const path of ['', '/log', '/seats', '/export', '/log/2/undo'])
          device.heard.push((await game.request('GET', path, device.token)).text);
      }
    };
    const { devices } = await playOnServer(server, script, check, neverRevealing);
    const [host, watcher, red, _blue, ...others] = devices;
    const bytesOf = ({ heard, socket }) => [...heard, ...socket.frames].join('\n');
    expect(bytesOf(host)).toContain(PLANTED.name);
    for (const device of [watcher, red, ...others].filter((device) => !told.has(device))) {
      if (device.playerId) outsiders++;
      expect(bytesOf(device)).not.toMatch(new RegExp(`${PLANTED.name}|${PLANTED.color}|#abcdef`, 'i'));
    }
  });
  await fc.assert(property, runs(8));
  expect(outsiders).toBeGreaterThan(0);
});
