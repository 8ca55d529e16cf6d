import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../game/engine/limits.ts';
import { CLOSE_NO_SUCH_GAME } from '../../protocol/messages.ts';
import { TestGame, TestSocket, testGame } from '../testing/server.ts';

const closing = (socket) => vi.waitUntil(() => socket.closeCode, { timeout: 30_000 });

test('a socket gets a snapshot, then a message for each action', async () => {
  const game = await testGame();
  const watcher = await game.connect(null);
  await game.toMovement();
  expect((await watcher.settled()).messages).toMatchObject([
    { type: 'snapshot', seq: 1, now: game.server.now, seating: { you: null } },
    { type: 'change', seq: 2 },
    { type: 'change', seq: 3 },
    { type: 'pong', now: game.server.now },
  ]);
});

test('a command is answered after its change, and counts once if sent again over HTTP', async () => {
  const game = await testGame();
  const socket = await game.connect();
  const start = { id: 'a', type: 'startGame' };
  await socket.ask(start);
  expect(socket.messages.slice(1)).toMatchObject([{ type: 'change' }, { type: 'accepted', id: 'a', seq: 2 }]);
  expect((await game.send(start)).body).toEqual({ seq: 2 });
});

test('commands sent without waiting are carried out in order', async () => {
  const game = await testGame();
  const socket = await game.connect();
  for (const type of ['startGame', 'pause', 'resume']) socket.ws.send(JSON.stringify({ id: type, type }));
  await vi.waitUntil(() => socket.messages.length === 7, { timeout: 30_000 });
  expect(socket.view).toMatchObject({ seq: 4, clock: { state: 'running' } });
});

test('a bad frame is refused, and the socket lives on', async () => {
  const game = await testGame();
  const socket = await game.connect(null);
  for (const frame of ['{', 'null', '7', { type: 'hello', token: 7 }])
    expect(await socket.ask(frame)).toMatchObject({ id: null, error: { code: 'malformed' } });
  expect(await socket.ask({ id: 'a', type: 'startGame' })).toMatchObject({
    id: 'a',
    error: { code: 'unknownToken' },
  });
  await socket.ask({ type: 'hello', token: game.token });
  expect((await socket.ask({ id: 'a', type: 'startGame' })).type).toBe('accepted');
});

test('a frame over the limit closes its socket', async () => {
  const socket = await (await testGame()).connect();
  socket.ws.send('x'.repeat(LIMITS.commandBytes + 1));
  expect(await closing(socket)).toBe(1009);
});

test('a change of seats at once changes what an open socket receives', async () => {
  const game = await testGame({ secrets: { blue: 'Night Herons' } });
  const host = await game.connect();
  const { token, requestId } = (await game.askSeat('Cy')).body;
  const socket = await game.connect(token);
  expect((await host.settled()).seating.requests).toHaveLength(1);
  await game.request('POST', `/seats/${requestId}/approve`);
  expect((await socket.settled()).view.sides[1].secret.name).toBe('Night Herons');
  await game.request('DELETE', '/seats');
  expect([(await socket.settled()).view.sides[1].secret, socket.seating.you]).toEqual([undefined, null]);
});

test('the sockets of a deleted or unknown game are closed for good', async () => {
  const game = await testGame();
  const socket = await game.connect();
  await game.request('DELETE', '');
  expect([await closing(socket), (await game.request('GET', '')).status]).toEqual([CLOSE_NO_SUCH_GAME, 404]);
  expect(await closing(await new TestGame(game.server, { code: 'WRONG0' }).connect())).toBe(
    CLOSE_NO_SUCH_GAME,
  );
});

test('over a round, a turn action sends a phone at most 500 bytes on average', async () => {
  const game = await testGame();
  await game.toMovement();
  const [host, phone] = [await game.connect(), await game.connect(await game.seat('Ana'))];
  let actions = 0;
  while (host.view.turns.length > 0) {
    const { id, started } = host.view.turns[0];
    game.server.now += 12_345;
    await host.ask({ id: `a${actions++}`, type: started ? 'finishTurn' : 'startTurn', turnId: id });
  }
  expect(Buffer.byteLength((await phone.settled()).frames.slice(1).join('')) / actions).toBeLessThan(500);
});

test('a command before the hello is refused', async () => {
  const socket = new TestSocket((await (await testGame()).connect()).ws.url);
  await new Promise((resolve) => socket.ws.once('open', resolve));
  expect((await socket.ask({ id: 'a', type: 'startGame' })).error.message).toContain('hello');
});

test('a socket that reads too slowly is dropped, and the others play on', async () => {
  const game = await testGame();
  const slow = await game.connect();
  const [serverEnd] = game.server.app.websocketServer.clients;
  const other = await game.connect();
  vi.spyOn(serverEnd, 'bufferedAmount', 'get').mockReturnValue(5 * 1024 * 1024);
  await other.ask({ id: 'a', type: 'startGame' });
  expect([await closing(slow), slow.view.seq, other.view.seq]).toEqual([1006, 1, 2]);
});
