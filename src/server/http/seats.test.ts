import { expect, test } from 'vitest';
import { lance } from '../../game/testing/cards.ts';
import { testGame } from '../testing/server.ts';

const SECRET = { secrets: { blue: 'Night Herons' } };
const START = { type: 'startGame' };
const seating = async (game, token) => (await game.request('GET', '/seats', token)).body;
const answer = async (game, { requestId }, token, verdict = 'approve') =>
  (await game.request('POST', `/seats/${requestId}/${verdict}`, token)).status;
const join = async (game, side) =>
  game.request('POST', '/seats', null, {
    sideId: (await game.view()).sides[side].id,
    name: 'Zed',
    lances: 2,
  });
const seesSecret = async (game, token) => 'secret' in (await game.view(token)).sides[1];

test('a free seat is simply taken, and the log credits its player', async () => {
  const game = await testGame();
  const { status, body } = await game.askSeat('Bo');
  await game.send(START, body.token);
  expect([status, (await game.request('GET', '/log')).body.entries[0].by]).toEqual([201, 'Bo']);
});

test('one phone holds several seats, on one side only, and can leave one', async () => {
  const game = await testGame();
  const token = await game.seat('Ana');
  expect((await game.askSeat('Bo', token)).body).toEqual({ token });
  expect((await game.askSeat('Cy', token)).body.error.code).toBe('otherSide');
  await game.request('DELETE', `/seats/${(await game.player('Ana')).id}`, token);
  expect((await seating(game, token)).you.playerIds).toEqual([(await game.player('Bo')).id]);
});

test('a newcomer adds themselves, with approval when only the host edits', async () => {
  const game = await testGame();
  const { token } = (await join(game, 0)).body;
  expect((await seating(game, token)).you.playerIds).toEqual([(await game.player('Zed')).id]);
  await game.send({ type: 'setAccess', hostOnly: true });
  const asked = (await join(game, 1)).body;
  expect([await answer(game, asked, token), await answer(game, asked, game.token)]).toEqual([403, 200]);
  expect((await game.view()).sides[1].players.at(-1).name).toBe('Zed');
});

test('a taken seat needs the approval of any seated player, and the old phone keeps it too', async () => {
  const game = await testGame();
  const [ana, cy] = [await game.seat('Ana'), await game.seat('Cy')];
  const { status, body: asked } = await game.askSeat('Ana');
  expect([status, (await game.send(START, asked.token)).status]).toEqual([202, 403]);
  expect((await seating(game, cy)).requests).toMatchObject([{ id: asked.requestId, name: 'Ana' }]);
  expect([await answer(game, asked, null), await answer(game, asked, asked.token)]).toEqual([401, 403]);
  expect([await answer(game, asked, cy), await answer(game, asked, cy)]).toEqual([200, 404]);
  expect((await game.send(START, asked.token)).status).toBe(200);
  expect((await game.send({ type: 'pause' }, ana)).status).toBe(200);
});

test('of two phones that take a free seat together, one must ask', async () => {
  const game = await testGame();
  const answers = await Promise.all([game.askSeat('Ana'), game.askSeat('Ana')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 202]);
});

test('a declined request signs its device out', async () => {
  const game = await testGame(SECRET);
  const asked = (await game.askSeat('Cy')).body;
  await answer(game, asked, game.token, 'decline');
  expect((await game.request('GET', '', asked.token)).status).toBe(401);
});

test('on a side with a secret every seat needs approval, from that side or the host', async () => {
  const game = await testGame(SECRET);
  const [ana, cy] = [await game.seat('Ana'), await game.seat('Cy')];
  for (const { body: asked } of [await game.askSeat('Di'), await join(game, 1)]) {
    expect([await seesSecret(game, asked.token), await answer(game, asked, ana)]).toEqual([false, 403]);
    expect([await answer(game, asked, cy), await seesSecret(game, asked.token)]).toEqual([200, true]);
  }
});

test.each(['undo', 'removeLance'])(
  'a seat still needs approval while the reserve that %s took away can be brought back',
  async (type) => {
    const game = await testGame();
    const lances = [{ ...lance('Ambush', 'Nightjar'), reserve: true }];
    const { seq } = (await game.send({ type: 'addForce', playerId: (await game.player('Cy')).id, lances }))
      .body;
    const [{ id: lanceId }] = (await game.player('Cy')).force;
    expect(lanceId).toMatch(/^l0-\d{15}$/);
    await game.send(type === 'undo' ? { type, seq } : { type, lanceId });
    expect((await game.askSeat('Di')).body.requestId).toBeDefined();
    await game.send(START);
    expect((await game.askSeat('Ed')).body.requestId).toBeUndefined();
  },
);

test('a host who plays sees their own side’s view until they show all', async () => {
  const game = await testGame(SECRET);
  await game.askSeat('Ana', game.token);
  expect(await seesSecret(game, game.token)).toBe(false);
  await game.request('PUT', '/device', game.token, { showAll: true });
  expect(await seesSecret(game, game.token)).toBe(true);
});

test('a closed table seats no newcomer, who can still watch', async () => {
  const game = await testGame();
  const ana = await game.seat('Ana');
  await game.send({ type: 'setAccess', closed: true });
  expect([(await game.askSeat('Bo')).status, (await join(game, 0)).status]).toEqual([403, 403]);
  expect([(await game.view(null)).phase, (await game.askSeat('Bo', ana)).status]).toEqual(['setup', 201]);
});

test('the host signs one device out, or frees all seats', async () => {
  const game = await testGame();
  const [ana, bo] = [await game.seat('Ana'), await game.seat('Bo')];
  await game.request('DELETE', `/devices/${(await seating(game, ana)).you.id}`);
  expect([(await game.send(START, ana)).status, (await game.send(START, bo)).status]).toEqual([401, 200]);
  await game.request('DELETE', '/seats');
  expect([(await game.send(START, bo)).status, (await game.askSeat('Bo')).status]).toEqual([401, 201]);
});

test('a removed player’s phone only watches, until the removal is undone', async () => {
  const game = await testGame();
  const ana = await game.seat('Ana');
  await game.send({ type: 'removePlayer', playerId: (await game.player('Ana')).id, withLances: true });
  expect((await game.send(START, ana)).status).toBe(403);
  await game.send({ type: 'undo', seq: 2 });
  expect((await game.send(START, ana)).status).toBe(200);
});

test('the host link moves the role, and a new link replaces the old', async () => {
  const game = await testGame();
  const claim = (hostKey) => game.request('POST', '/host', null, { hostKey });
  await game.askSeat('Ana', game.token);
  const { token } = (await claim(game.hostKey)).body;
  expect((await seating(game, game.token)).you).toMatchObject({
    host: false,
    playerIds: [expect.any(String)],
  });
  const { hostKey } = (await game.request('POST', '/host-key', token)).body;
  expect([(await claim(game.hostKey)).status, (await claim(hostKey)).status]).toEqual([403, 200]);
});

test.each([
  ['GET', '/export'],
  ['DELETE', ''],
  ['DELETE', '/seats'],
  ['DELETE', '/devices/any'],
  ['POST', '/host-key'],
  ['PUT', '/device', { showAll: true }],
])('%s %s is for the host alone', async (method, path, body = undefined) => {
  const game = await testGame();
  const status = async (token) => (await game.request(method, path, token, body)).status;
  expect([await status(null), await status(await game.seat('Ana'))]).toEqual([401, 403]);
});

test('tokens and the host key are stored only as hashes', async () => {
  const game = await testGame();
  const secrets = [game.token, game.hostKey, await game.seat('Ana')];
  const stored = JSON.stringify(await game.server.store.readSeats(game.code));
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
});

test('beyond 32 open requests, the oldest gives way', async () => {
  const game = await testGame(SECRET);
  const ids = [];
  while (ids.length < 33) ids.push((await game.askSeat('Cy')).body.requestId);
  expect((await seating(game, game.token)).requests.map(({ id }) => id)).toEqual(ids.slice(1));
});

test('asking again after a lost answer gives the same seat, and adds no second player', async () => {
  const game = await testGame();
  const wish = { sideId: (await game.view()).sides[0].id, name: 'Zed', lances: 2 };
  const ask = (retryKey) => game.request('POST', '/seats', null, { ...wish, retryKey });
  const lost = await ask('k'.repeat(20));
  const { status, body } = await ask('k'.repeat(20));
  const names = (await game.view()).sides[0].players.map(({ name }) => name);
  expect([status, names]).toEqual([201, ['Ana', 'Bo', 'Zed']]);
  expect((await seating(game, body.token)).you.playerIds).toEqual([(await game.player('Zed')).id]);
  expect((await game.request('GET', '/seats', lost.body.token)).status).toBe(401);
  expect((await ask('guessable')).body.error.message).toMatch(/retryKey.*20 characters/);
});

test('asking again for a seat that needs approval still waits for it', async () => {
  const game = await testGame(SECRET);
  const wish = { playerId: (await game.player('Cy')).id, retryKey: 'k'.repeat(20) };
  const lost = await game.request('POST', '/seats', null, wish);
  const { status, body } = await game.request('POST', '/seats', null, wish);
  expect([status, body.requestId, await seesSecret(game, body.token)]).toEqual([
    202,
    lost.body.requestId,
    false,
  ]);
});
