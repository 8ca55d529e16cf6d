import { expect, onTestFinished, test, vi } from 'vitest';
import { alertTable } from '../testing/alerts.ts';
import { TestServer } from '../testing/server.ts';
import { jsonOf, WEBHOOK } from '../testing/standIn.ts';

/** Ana is up, with a topic. */
async function anaUp(wish = {}) {
  const table = await alertTable();
  await table.set({ ntfy: { topic: 'ana' }, ...wish });
  await table.game.toMovement();
  return table;
}

test('a phone in a pocket gets the call and then each reminder once, at its time', async () => {
  const { ntfyIn } = await anaUp();
  const heard = [];
  for (const seconds of [1, 1, 57, 1, 1, 59, 60, 120, 300, 600]) heard.push((await ntfyIn(seconds)).join());
  expect(heard).toEqual([
    '',
    'Call',
    '',
    'Reminder 1',
    '',
    'Reminder 2',
    'Reminder 3',
    'Reminder 4',
    'Reminder 5',
    '',
  ]);
});

test.each([
  ['unseen', []],
  ['always', ['Call']],
  ['never', []],
])(
  'with calls set to %s, a player who has seen the turn gets %j, and the reminders',
  async (calls, first) => {
    const { game, ana, ntfyIn } = await anaUp({ calls });
    await game.request('POST', '/alerts/seen', ana, { turnId: (await game.view()).turns[0].id });
    expect([await ntfyIn(5), await ntfyIn(55)]).toEqual([first, ['Reminder 1']]);
  },
);

test('neither an open socket nor someone else’s page counts as having seen the turn', async () => {
  const { game, ana, ntfyIn } = await anaUp();
  await game.connect(ana);
  await game.request('POST', '/alerts/seen', await game.seat('Bo'), {
    turnId: (await game.view()).turns[0].id,
  });
  expect(await ntfyIn(2)).toEqual(['Call']);
});

test.each(['startTurn', 'finishTurn', 'pause', 'endGame'])(
  '%s clears the alert and stops the rest',
  async (type) => {
    const { game, sentIn, onTurn } = await anaUp();
    const [reminder] = await sentIn(60);
    await (type.endsWith('Turn') ? onTurn(type) : game.send({ type }));
    expect(await sentIn(900)).toMatchObject([
      { method: 'PUT', url: `http://ntfy.test/ana/${jsonOf(reminder).sequence_id}/clear` },
    ]);
  },
);

test('after a pause the reminders go on from where they were', async () => {
  const { game, ntfyIn } = await anaUp();
  await ntfyIn(90);
  await game.send({ type: 'pause' });
  await ntfyIn(1000);
  await game.send({ type: 'resume' });
  expect([await ntfyIn(29), await ntfyIn(1)]).toEqual([[], ['Reminder 2']]);
});

test('changed reminder times apply to the turn that is waiting, whether sooner or later', async () => {
  const { game, ntfyIn } = await anaUp();
  expect(await ntfyIn(180)).toEqual(['Reminder 3']);
  await game.send({ type: 'setReminders', minutes: [3.5, 20] });
  expect([await ntfyIn(29), await ntfyIn(1), await ntfyIn(989), await ntfyIn(1)]).toEqual([
    [],
    ['Reminder 1'],
    [],
    ['Reminder 2'],
  ]);
});

test.each(['startTurn', 'finishTurn'])(
  'a turn that is reopened by undoing %s goes on from the reminder that it had',
  async (type) => {
    const { game, ntfyIn, onTurn } = await anaUp();
    await ntfyIn(130);
    const { seq } = (await onTurn(type)).body;
    await ntfyIn(10);
    await game.send({ type: 'undo', seq });
    expect([await ntfyIn(2), await ntfyIn(47), await ntfyIn(1)]).toEqual([
      ['Reminder 2'],
      [],
      ['Reminder 3'],
    ]);
  },
);

test('a restart repeats nothing, and a server that was down sends one alert, unasked', async () => {
  const { server, service, ntfyIn } = await anaUp();
  await ntfyIn(60);
  await server.restart();
  expect(await ntfyIn(1)).toEqual([]);

  await server.stop();
  server.now += 600_000;
  await server.start();
  await vi.waitUntil(() => service.requests.length > 0, { timeout: 30_000 });
  expect(await ntfyIn(0)).toEqual(['Reminder 5']);
});

test('a game that was left overnight wakes nobody', async () => {
  const { server, ntfyIn } = await anaUp();
  expect(await ntfyIn(12 * 3600)).toEqual([]);
  expect(await server.store.readAlertTimes(9)).toEqual([]);
});

test('of two servers on one database, one sends each alert, and both know when to stop', async () => {
  const { server, game, ntfyIn, service } = await anaUp();
  const second = new TestServer({ ...server.options, now: () => server.now });
  second.file = server.file;
  await second.start();
  onTestFinished(() => second.stop());
  const race = async (seconds) => {
    server.now += seconds * 1000;
    await Promise.all([second, server].map(({ app }) => app.alerts.settle()));
    return ntfyIn(0);
  };
  expect([await race(2), await race(58), await race(60)]).toEqual([['Call'], ['Reminder 1'], ['Reminder 2']]);

  const body = { id: 'elsewhere', type: 'pause' };
  await second.request('POST', `/api/games/${game.code}/commands`, { token: game.token, body });
  expect([await race(600), service.requests]).toEqual([['clear'], []]);
});

test('Initiative reminds those who have not rolled, once, and the table in one message', async () => {
  const { game, set, setTable, sentIn } = await alertTable();
  await set({ ntfy: { topic: 'ana' } });
  await setTable({ discord: { url: WEBHOOK } });
  await game.send({ type: 'startGame' });
  expect(await sentIn(59)).toEqual([]);
  const texts = (await sentIn(1)).map(jsonOf).map(({ title, content }) => title ?? content.split('\n')[0]);
  expect(texts.sort()).toEqual([
    '**Ana, Bo, Cy, Di and Ed\\: roll for Initiative**',
    'Ana: roll for Initiative',
  ]);
  expect(await sentIn(600)).toEqual([]);
});

test('a game without addresses costs the store nothing', async () => {
  const { server, game, onTurn } = await alertTable();
  await server.app.alerts.settle();
  const [append, putOff] = ['append', 'putOffAlerts'].map((name) => vi.spyOn(server.store, name));
  await game.toMovement();
  await onTurn('finishTurn');
  await server.app.alerts.settle();
  expect(append.mock.calls.map((call) => call[3])).toEqual([undefined, undefined, undefined]);
  expect(putOff).not.toHaveBeenCalled();
});

test('a game that cannot be read is put off, and holds up no other', async () => {
  const { server, ntfyIn } = await anaUp();
  await ntfyIn(2);
  await server.store.createGame('HJKMNP', [{ seq: 7, at: 0 }], { hostKeyHash: '', devices: [] });
  await server.store.writeSeats('HJKMNP', { hostKeyHash: '', devices: [] }, 1, 0);
  expect(await ntfyIn(58)).toEqual(['Reminder 1']);
});
