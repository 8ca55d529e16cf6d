import { expect, test } from 'vitest';
import { ALLOWANCES } from '../limits/allowances.ts';
import { alertTable } from '../testing/alerts.ts';
import { jsonOf, pushBrowser, WEBHOOK } from '../testing/standIn.ts';

const TOPIC = { ntfy: { topic: 'private-topic' } };

test('a player’s alerts are set by that player or the host, and the table’s by the host', async () => {
  const { game, ana, set, setTable } = await alertTable();
  const tokens = [null, await game.seat('Bo'), ana, game.token];
  const statuses = (put) => Promise.all(tokens.map(async (token) => (await put(token)).status));
  expect(await statuses((token) => set(TOPIC, token))).toEqual([401, 403, 200, 200]);
  expect(await statuses((token) => setTable({ discord: { url: WEBHOOK } }, token))).toEqual([
    401, 403, 403, 200,
  ]);
  expect((await game.request('PUT', '/players/nobody/alerts', game.token, TOPIC)).status).toBe(409);
});

test('an address outside the allowed hosts is refused, unquoted and without any request', async () => {
  const { game, service, set, setTable, sentIn } = await alertTable();
  const strays = (host) => [
    service.origin,
    'https://stray.test',
    `http://${host}`,
    `https://${host}:8443`,
    `https://${host}.stray.test`,
    `https://${host}@stray.test`,
    `https://stray@${host}`,
    `https://stray.test/${host}`,
    `https://stray.test\\@${host}`,
    `https://stray${host}`,
    'stray',
  ];
  const answers = [];
  for (const origin of [...strays('fcm.googleapis.com'), ...strays('push.apple.com')])
    answers.push(await set({ push: pushBrowser(`${origin}/send/x`).subscription }));
  for (const origin of [...strays('discord.com'), 'https://discord.com/stray'])
    answers.push(await setTable({ discord: { url: `${origin}/api/webhooks/1/x` } }));
  for (const topic of ['', '../stray', 'stray topic', 'stray'.repeat(13), 7])
    answers.push(await set({ ntfy: { topic } }));
  answers.push(await set({ ntfy: { topic: 'a', url: service.origin } }));

  expect(answers.filter(({ status, text }) => status !== 400 || text.includes('stray'))).toEqual([]);
  await game.toMovement();
  expect(await sentIn(60)).toEqual([]);
});

test.each([
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
  'web.push.apple.com',
  'db5.notify.windows.com',
])('a subscription at %s is taken', async (host) => {
  const { set } = await alertTable();
  expect((await set({ push: pushBrowser(`https://${host}/x`).subscription })).status).toBe(200);
});

test('no address comes back in a view, the seating, the log, the export or on a socket', async () => {
  const { game, ana, set, setTable, alertsOf } = await alertTable();
  const bo = await game.seat('Bo');
  const sockets = [await game.connect(), await game.connect(ana)];
  const answers = [
    await set({ ...TOPIC, push: pushBrowser().subscription }),
    await setTable({ discord: { url: WEBHOOK } }),
  ];
  for (const token of [game.token, ana])
    for (const path of ['', '/seats', '/log', '/export'])
      answers.push(await game.request('GET', path, token));
  const frames = (await Promise.all(sockets.map((socket) => socket.settled()))).flatMap(
    (socket) => socket.frames,
  );
  expect([...answers.map(({ text }) => text), ...frames].join()).not.toMatch(
    /private-topic|phone-token|hook-token/,
  );

  const channelsOf = async (token) => (await alertsOf(token))?.map(({ channel }) => channel);
  expect([await channelsOf(ana), await channelsOf(bo), await channelsOf(null)]).toEqual([
    ['push', 'ntfy', 'discord'],
    ['discord'],
    undefined,
  ]);
});

const WAYS_OUT = {
  left: ({ game, ana, anaId }) => game.request('DELETE', `/seats/${anaId}`, ana),
  freed: ({ game }) => game.request('DELETE', '/seats'),
  'signed out': async ({ game, ana }) =>
    game.request('DELETE', `/devices/${(await game.request('GET', '/seats', ana)).body.you.id}`),
};

test.each(Object.keys(WAYS_OUT))(
  'a seat that is %s loses its addresses, and the table keeps its own',
  async (way) => {
    const table = await alertTable();
    const { server, game, set, setTable } = table;
    await set({ push: pushBrowser().subscription });
    await set(TOPIC, game.token);
    await setTable({ discord: { url: WEBHOOK } });
    await game.seat('Bo');
    const stored = async () =>
      (await server.store.readSeats(game.code)).seats.addresses.map(({ channel }) => channel);
    expect(await stored()).toEqual(['push', 'ntfy', 'discord']);
    await WAYS_OUT[way](table);
    expect(await stored()).toEqual(['discord']);
  },
);

test('giving the same topic again repeats no alert, and null switches it off', async () => {
  const { game, set, ntfyIn } = await alertTable();
  await set(TOPIC);
  await game.toMovement();
  await ntfyIn(60);
  await set(TOPIC);
  expect(await ntfyIn(1)).toEqual([]);
  await set({ ntfy: null });
  expect(await ntfyIn(60)).toEqual([]);
});

test.each([
  ['a phone on the Wi-Fi', undefined, 'ana', 'http://club.test:3025', 'http://club.test:3025'],
  [
    'a phone that bypasses the public URL',
    'https://public.test',
    'ana',
    'http://club.test',
    'http://club.test',
  ],
  ['the host, for someone else', 'https://public.test', 'host', 'http://club.test', 'https://public.test'],
  ['the laptop itself', 'https://public.test', 'ana', 'http://localhost:3025', 'https://public.test'],
  ['a script', 'https://public.test', 'ana', undefined, 'https://public.test'],
])(
  'the link of a topic given by %s opens the seat where it is known',
  async (_by, publicUrl, who, origin, linked) => {
    const { server, game, ana, anaId, sentIn } = await alertTable({ publicUrl });
    const sent = { token: who === 'ana' ? ana : game.token, body: TOPIC, headers: origin && { origin } };
    await server.request('PUT', `/api/games/${game.code}/players/${anaId}/alerts`, sent);
    await game.toMovement();
    expect(jsonOf((await sentIn(60))[0]).click).toBe(`${linked}/g/${game.code}?seat=${anaId}`);
  },
);

test('a test alert says how it went, and cannot be used to flood a service', async () => {
  const { game, ana, anaId, service, set } = await alertTable({ rateLimit: true });
  const sendTest = () => game.request('POST', `/players/${anaId}/alerts/test`, ana);
  expect((await sendTest()).body.error.code).toBe('noAlerts');
  await set(TOPIC);
  expect((await sendTest()).body.results).toEqual([{ channel: 'ntfy', trouble: null }]);
  service.answer = { status: 403 };
  expect((await sendTest()).body.results[0].trouble).toContain('refused');
  for (const _try of [3, 4, 5]) await sendTest();
  expect([(await sendTest()).status, service.requests.length]).toEqual([429, 5]);
});

test('a device cannot change its address without end', async () => {
  const { game, set } = await alertTable({ rateLimit: true });
  for (let change = 0; change < ALLOWANCES.alertChangesPerSeat.burst; change++) await set(TOPIC);
  expect([(await set(TOPIC)).status, (await set(TOPIC, game.token)).status]).toEqual([429, 200]);
});
