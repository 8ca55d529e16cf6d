import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { alertTable } from '../testing/alerts.ts';
import { jsonOf, pushBrowser, WEBHOOK } from '../testing/standIn.ts';
import { Courier } from './courier.ts';
import { testAlert } from './wording.ts';

/** Ana is up, and that channel is set up by its owner. */
async function anaUp(channel, ...options) {
  const table = await alertTable(...options);
  const browser = pushBrowser();
  if (channel === 'discord') await table.setTable({ discord: { url: WEBHOOK } });
  else await table.set({ [channel]: channel === 'push' ? browser.subscription : { topic: 'ana' } });
  await table.game.toMovement();
  const owner = channel === 'discord' ? table.game.token : table.ana;
  return { ...table, browser, owner, state: async () => (await table.alertsOf(owner))[0] };
}

test('a push is encrypted for its browser, urgent, short-lived, and signed with a key that outlasts a restart', async () => {
  const { server, game, anaId, browser, sentIn } = await anaUp('push');
  const { pushKey } = (await server.request('GET', '/api/alerts')).body;
  await server.restart();
  const [request] = await sentIn(60);
  expect(request).toMatchObject({
    url: browser.subscription.endpoint,
    headers: { ttl: '180', urgency: 'high' },
  });
  expect(request.headers.authorization).toContain(`k=${pushKey}`);
  expect(browser.read(request)).toEqual({
    title: 'Ana: TAKE YOUR TURN!!!',
    body: 'Reminder 1 · Round 1 · Movement · 1 lance · Test battle',
    tag: `${game.code} ${anaId}`,
    path: `/g/${game.code}?seat=${anaId}`,
  });
});

test('a push token is signed once for the evening, and again before it runs out', async () => {
  const { server, game, anaId, ana, service } = await anaUp('push');
  const tokenIn = async (hours) => {
    server.now += hours * 3_600_000;
    await game.request('POST', `/players/${anaId}/alerts/test`, ana);
    return service.take().at(-1).headers.authorization;
  };
  const first = await tokenIn(0);
  expect([(await tokenIn(5)) === first, (await tokenIn(2)) === first]).toEqual([true, false]);
});

test.each([
  ['https://games.example.org', 'https://games.example.org'],
  ['https://laptop.local', 'mailto:lancecall@example.org'],
  ['https://localhost:8443', 'mailto:lancecall@example.org'],
  ['https://192.168.1.20', 'mailto:lancecall@example.org'],
  [undefined, 'mailto:lancecall@example.org'],
])('a server at %s signs its pushes as %s', async (publicUrl, sub) => {
  const [{ headers }] = await (await anaUp('push', { publicUrl })).sentIn(60);
  const claims = JSON.parse(Buffer.from(headers.authorization.split('.')[1], 'base64url'));
  expect(claims).toMatchObject({ sub, aud: 'https://fcm.googleapis.com' });
});

test('the 406 by which Windows throttles is obeyed like a 429', async () => {
  const { service, sentIn } = await anaUp('push');
  service.answer = { status: 406, headers: { 'retry-after': '20' } };
  await sentIn(60);
  service.answer = { status: 201 };
  expect([(await sentIn(19)).length, (await sentIn(1)).length]).toEqual([0, 1]);
});

test('the public ntfy server is sent no clears, and a player’s next alert replaces the last', async () => {
  const { game, sentIn, onTurn } = await anaUp('ntfy', { ntfyUrl: 'https://ntfy.sh' });
  const [first] = await sentIn(60);
  await onTurn('finishTurn');
  expect(await sentIn(1)).toEqual([]);
  await game.send({ type: 'endPhase', round: 1, phase: 'movement' });
  const [next] = await sentIn(60);
  expect(jsonOf(next)).toMatchObject({
    message: expect.stringContaining('Combat'),
    sequence_id: jsonOf(first).sequence_id,
  });
});

test('the end of ntfy’s daily quota is named, and tried again only once an hour', async () => {
  const { game, anaId, ana, service, set, sentIn, state } = await anaUp('ntfy');
  service.answer = { status: 429, body: { code: 42908 } };
  await sentIn(60);
  await set({ ntfy: { topic: 'ana' } });
  const tested = await game.request('POST', `/players/${anaId}/alerts/test`, ana);
  for (const { trouble } of [await state(), tested.body.results[0]])
    expect(trouble).toContain('until midnight UTC');
  service.answer = { status: 200 };
  expect([(await sentIn(3599)).length, (await sentIn(1)).length]).toEqual([0, 1]);
  expect((await state()).trouble).toBeNull();
});

test('Discord is given names as plain text, with no mention and no secret', async () => {
  const name = '@everyone <@42> **[a](b)**';
  const { game, sentIn } = await anaUp('discord', {}, { name, secrets: { red: 'Night Herons' } });
  const [request] = await sentIn(60);
  const { content, allowed_mentions } = jsonOf(request);
  expect(request.url).toBe('https://discord.com/api/v10/webhooks/1234/hook-token?wait=true');
  expect(request.headers['user-agent']).toMatch(/^DiscordBot \(http\S+, \d\)/);
  expect(allowed_mentions).toEqual({ parse: [] });
  expect(content).toContain('@\u200beveryone \\<@\u200b42\\> \\*\\*\\[a\\]\\(b\\)\\*\\*');
  for (const secret of ['Night Herons', game.token, game.hostKey]) expect(content).not.toContain(secret);
});

test('64 players with the longest names fit one Discord message', async () => {
  const { server, sentIn } = await alertTable();
  const name = '👩‍👩‍👧‍👦*'.repeat(30);
  const players = Array.from({ length: 32 }, () => ({ name, lances: 1 }));
  const sides = ['Red', 'Blue'].map((side) => ({ name: side, color: '#336699', players }));
  const game = await server.createGame(undefined, { name, sides });
  await game.request('PUT', '/alerts', game.token, { discord: { url: WEBHOOK } });
  await game.send({ type: 'startGame' });
  const { content } = jsonOf((await sentIn(60))[0]);
  expect(content).toContain('and 58 more');
  expect(content.length).toBeLessThanOrEqual(2000);
});

describe.each(['push', 'discord'])('%s', (channel) => {
  test.each([404, 410])('after a %i the address is forgotten, and its owner told', async (status) => {
    const { server, game, service, sentIn, state } = await anaUp(channel);
    service.answer = { status };
    expect([(await sentIn(60)).length, (await sentIn(60)).length]).toEqual([1, 0]);
    expect(await state()).toMatchObject({
      active: false,
      trouble: expect.stringContaining('Set them up again'),
    });
    expect(JSON.stringify(await server.store.readSeats(game.code))).not.toMatch(/hook-token|phone-token/);
  });
});

describe.each(['push', 'discord', 'ntfy'])('%s', (channel) => {
  const tooMany =
    channel === 'discord'
      ? { status: 429, body: { retry_after: 19.5 } }
      : { status: 429, headers: { 'retry-after': '20' } };

  test('a 429 is obeyed, across a restart too, and the alert is then sent', async () => {
    const { server, service, sentIn, state } = await anaUp(channel);
    service.answer = tooMany;
    await sentIn(60);
    expect((await state()).trouble).toContain('too many alerts');
    service.answer = { status: 201 };
    await server.restart();
    expect([(await sentIn(19)).length, (await sentIn(1)).length, (await sentIn(30)).length]).toEqual([
      0, 1, 0,
    ]);
    expect((await state()).trouble).toBeNull();
  });

  test('an alert that a 429 held up is dropped once the turn is started', async () => {
    const { service, sentIn, onTurn } = await anaUp(channel);
    service.answer = tooMany;
    await sentIn(60);
    await onTurn('startTurn');
    expect(await sentIn(60)).toEqual([]);
  });

  test('silence holds up no command and queues no alerts, and the owner’s screen is told', async () => {
    const { server, game, service, owner } = await anaUp(channel);
    const socket = await game.connect(owner);
    service.answer = 'silence';
    for (const _minute of [1, 2, 3]) {
      server.now += 60_000;
      await server.app.alerts.wake();
    }
    await vi.waitUntil(() => service.requests.length > 0, { timeout: 30_000 });
    expect((await game.send({ type: 'pause' })).status).toBe(200);
    expect((await socket.settled()).seating.alerts[0].trouble).toBeNull();

    service.timeOut();
    await vi.waitUntil(() => socket.seating.alerts[0].trouble, { timeout: 30_000 });
    expect(socket.seating.alerts[0]).toMatchObject({
      active: true,
      trouble: expect.stringContaining('did not answer'),
    });
    expect(service.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  });

  test.each([307, 500])('a %i leads nowhere, and the next reminder is tried', async (status) => {
    const { service, sentIn, state } = await anaUp(channel);
    service.answer = { status, headers: { location: `${service.origin}/elsewhere` } };
    expect([(await sentIn(60)).length, (await sentIn(60)).length]).toEqual([1, 1]);
    expect((await state()).trouble).toContain('refused the last alert');
  });
});

test('a request that has no answer in ten seconds is given up', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const transport = (_url, { signal }) =>
    new Promise((_resolve, reject) => signal.addEventListener('abort', reject));
  const sending = new Courier({ transport }).send(
    { channel: 'discord', url: WEBHOOK },
    testAlert('A', 'B'),
    '',
  );
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await sending).toEqual({ trouble: 'silent' });
});

test('without --ntfy-url nothing is sent, and the player learns what the host must do', async () => {
  const { sentIn, state } = await anaUp('ntfy', { ntfyUrl: undefined });
  expect((await state()).trouble).toContain('--ntfy-url');
  expect(await sentIn(60)).toEqual([]);
});

test('a login in the ntfy URL is used, and shown to nobody', async () => {
  const { server, sentIn } = await anaUp('ntfy', { ntfyUrl: 'http://club:p%40ss@ntfy.test/' });
  expect(await sentIn(60)).toMatchObject([
    { url: 'http://ntfy.test/', headers: { authorization: `Basic ${btoa('club:p@ss')}` } },
  ]);
  expect((await server.request('GET', '/api/alerts')).body.ntfyUrl).toBe('http://ntfy.test');
});
