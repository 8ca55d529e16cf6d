import { expect, onTestFinished, test, vi } from 'vitest';
import { TestGame, TestServer, testGame } from '../testing/server.ts';

const ADD_SIDE = { id: 'once', type: 'addSide', name: 'Green', color: '#00aa00' };

test('a retry and a double tap get the first answer, also after a restart', async () => {
  const game = await testGame();
  const answers = await Promise.all([game.send(ADD_SIDE), game.send(ADD_SIDE)]);
  await game.send({ type: 'startGame' });
  await game.server.restart();
  answers.push(await game.send(Object.fromEntries(Object.entries(ADD_SIDE).reverse())));
  expect(answers.map(({ body }) => body)).toEqual([{ seq: 2 }, { seq: 2 }, { seq: 2 }]);
  expect((await game.view()).sides).toHaveLength(3);
});

test('a repeated Done gets its first answer, even once it has been undone', async () => {
  const game = await testGame();
  const done = { id: 'done', type: 'finishTurn', turnId: (await game.toMovement()).turns[0].id };
  const { seq } = (await game.send(done)).body;
  await game.send({ type: 'undo', seq });
  expect([(await game.send(done)).body.seq, (await game.player('Ana')).unmoved]).toEqual([seq, 3]);
});

test('two phones that press Done together finish one turn', async () => {
  const game = await testGame();
  const done = { type: 'finishTurn', turnId: (await game.toMovement()).turns[0].id };
  const ana = await game.seat('Ana');
  const answers = await Promise.all([game.send(done), game.send(done, ana)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('the same id with another body is refused, but another device may use it', async () => {
  const game = await testGame();
  await game.send(ADD_SIDE);
  const other = { ...ADD_SIDE, name: 'Gold' };
  expect(await game.send(other)).toMatchObject({ status: 409, body: { error: { code: 'idReused' } } });
  expect((await game.send(other, await game.seat('Ana'))).body).toEqual({ seq: 3 });
});

test('a refusal is not remembered', async () => {
  const game = await testGame();
  expect((await game.send({ id: 'p', type: 'pause' })).status).toBe(409);
  await game.send({ type: 'startGame' });
  expect((await game.send({ id: 'p', type: 'pause' })).status).toBe(200);
});

test('when the store fails, nothing changes, nobody is told, and a retry works', async () => {
  const game = await testGame();
  const socket = await game.connect();
  vi.spyOn(game.server.store, 'append').mockRejectedValueOnce(new Error('disk full'));
  vi.spyOn(game.server.store, 'writeSeats').mockRejectedValueOnce(new Error('disk full'));
  expect(await game.send(ADD_SIDE)).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
  expect((await game.askSeat('Ana')).status).toBe(503);
  expect((await socket.settled()).messages.map(({ type }) => type)).toEqual(['snapshot', 'pong']);
  expect([(await game.send(ADD_SIDE)).body.seq, (await game.askSeat('Ana')).status]).toEqual([2, 201]);
});

test('a command that the rules fail on is not one to send again, and the game goes on', async () => {
  const game = await testGame();
  await game.send({ type: 'startGame' });
  game.server.rollDie = () => {
    throw new Error('A bug.');
  };
  const roll = (dice) =>
    game
      .view()
      .then(({ order }) => game.send({ type: 'setInitiative', round: 1, rolls: { [order[0]]: dice } }));
  expect([(await roll('roll')).body.error.code, (await roll(7)).body.seq]).toEqual(['damaged', 3]);
});

test('a write that landed although it was reported as failed counts once', async () => {
  const game = await testGame();
  const { store } = game.server;
  const append = store.append.bind(store);
  vi.spyOn(store, 'append').mockImplementationOnce(async (...args) => {
    await append(...args);
    throw new Error('connection lost');
  });
  expect((await game.send(ADD_SIDE)).status).toBe(503);
  expect([(await game.send(ADD_SIDE)).body.seq, (await game.view()).sides.length]).toEqual([2, 3]);
});

test('the loser of a race between two servers catches up and decides again', async () => {
  const game = await testGame();
  const second = Object.assign(new TestServer({}), { file: game.server.file });
  await second.start();
  onTestFinished(() => second.stop());
  const twin = new TestGame(second, { code: game.code, token: game.token });
  await twin.view();
  await game.send(ADD_SIDE);
  expect((await twin.send(ADD_SIDE)).body).toEqual({ seq: 2 });
  await game.send({ type: 'startGame' });
  expect((await twin.send({ type: 'startGame' })).body.error.code).toBe('alreadyStarted');
});
