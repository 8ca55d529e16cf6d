import { expect, test } from 'vitest';
import { lance } from '../../game/testing/cards.ts';
import { TestGame, testServer } from '../testing/server.ts';

const PHONES = 30;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * The processor clock gives each job 5 ms or more, several times what one takes, so that the outcome does not depend on the
 * machine. Nothing else is changed, and the server's clock stands still through each rush.
 */
test('thirty phones on one address meet no limit through a hard evening', async () => {
  let cpuMs = 0;
  const server = await testServer({ rateLimit: true, cpuMs: () => (cpuMs += 5) });
  const sides = ['Red', 'Blue'].map((name) => ({
    name,
    color: '#aa3300',
    players: times(PHONES / 2, (index) => ({ name: `${name} ${index}`, lances: 0 })),
  }));
  const created = await server.request('POST', '/api/games', { body: { name: 'Club night', sides } });
  const game = new TestGame(server, created.body);
  const phones = (await game.view()).sides.flatMap(({ players }) => players).map(({ id }) => ({ id }));
  const everyone = (deed) => Promise.all(phones.map(deed));
  const served = async (answer) => {
    const { body } = await answer;
    expect(body.error).toBeUndefined();
    return body;
  };
  let taps = 0;
  const tap = async ({ socket }, command) =>
    expect(await socket.ask({ id: `tap-${taps++}`, ...command })).toMatchObject({ type: 'accepted' });
  // The sockets from before are left open, as they are when the Wi-Fi drops.
  const reconnect = () =>
    everyone(async (phone) => {
      phone.socket = await game.connect(phone.token);
      expect(phone.socket.seating.you.playerIds).toEqual([phone.id]);
    });
  const read = (path) => everyone(({ token }) => served(game.request('GET', path, token)));

  await everyone(async (phone) => {
    phone.token = (await served(game.request('POST', '/seats', null, { playerId: phone.id }))).token;
    await served(game.request('PUT', `/players/${phone.id}/alerts`, phone.token, { calls: 'always' }));
  });
  await reconnect();
  const company = times(3, (index) => lance(`Lance ${index}`, 'Ant', 'Bee', 'Cricket', 'Drone'));
  await everyone((phone) => tap(phone, { type: 'addForce', playerId: phone.id, lances: company }));
  server.now += 60_000;

  await game.toMovement();
  for (let turn = 0; turn < 20; turn++) {
    const [{ id, playerId }] = (await game.view()).turns;
    await tap(
      phones.find((phone) => phone.id === playerId),
      { type: 'finishTurn', turnId: id },
    );
  }
  for (let drop = 0; drop < 3; drop++) {
    await reconnect();
    await Promise.all([
      everyone((phone) =>
        tap(phone, { type: 'renamePlayer', playerId: phone.id, name: `${phone.id} ${drop}` }),
      ),
      read('/log?limit=500'),
    ]);
    server.now += 5000;
  }

  await served(game.send({ type: 'endGame' }));
  const { key } = await served(game.request('POST', '/report/link'));
  const [file] = await Promise.all([
    served(game.request('GET', '/export')),
    read('/report'),
    everyone(() => served(server.request('GET', `/api/reports/${key}`))),
  ]);
  await served(server.request('POST', '/api/games/import', { body: file }));
  const { seq } = await game.view();
  await everyone(async ({ socket }) => expect((await socket.settled()).view.seq).toBe(seq));
});
