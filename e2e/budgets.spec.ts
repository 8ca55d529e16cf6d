import { button, expect, tap, test } from './support/club.ts';

test('joining and taking a turn needs at most 50 KB of JavaScript, served compressed', async ({ club }) => {
  const game = await club.game();
  const phone = await club.phone('/healthz');
  // This phone is never idle, so it loads only what it needs.
  await phone.addInitScript(() => {
    window.requestIdleCallback = () => 0;
  });
  const scripts = [];
  phone.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await phone.goto(`/g/${game.code}`);
  await tap(phone, /^Ana /);
  await expect(phone.getByText('You are Ana')).toBeVisible();
  await game.send({ type: 'startGame' });
  await tap(phone, '4', "Enter Blue's roll", '9', 'Starting my turn', 'Done');
  await expect(phone.getByText('Undo: Ana finished moving')).toBeVisible();

  const headers = scripts.map((response) => response.headers());
  expect(new Set(headers.map((header) => header['content-encoding']))).toEqual(new Set(['gzip']));
  const bytes = headers.reduce((sum, header) => sum + Number(header['content-length']), 0);
  console.log(`JavaScript for joining and taking turns: ${bytes} bytes, gzipped`);
  expect(bytes).toBeLessThanOrEqual(50_000);
});

test('the other screens load while the phone is idle, and then open without a connection', async ({
  club,
}) => {
  const phone = await (await club.game()).seat('Ana');
  await expect
    .poll(() =>
      phone.evaluate(() =>
        performance.getEntriesByType('resource').some(({ name }) => /Options-.*js$/.test(name)),
      ),
    )
    .toBe(true);
  await phone.context().setOffline(true);
  await phone.getByRole('link', { name: 'Game options' }).tap();
  await expect(phone.getByRole('link', { name: /^Players/ })).toBeVisible();
});

test('a game fetches the attack screen ahead only once it has cards', async ({ club }) => {
  const game = await club.game();
  const phone = await game.seat('Ana');
  const fetched = (chunk) =>
    phone.evaluate(
      (start) => performance.getEntriesByType('resource').some(({ name }) => name.includes(start)),
      `/assets/${chunk}-`,
    );
  // The last of the screens that every game fetches.
  await expect.poll(() => fetched('Setup'), { timeout: 20_000 }).toBe(true);
  await phone.waitForLoadState('networkidle');
  expect(await fetched('AttackScreen')).toBe(false);

  const [ana] = (await game.view()).sides[0].players;
  const card = {
    name: 'Lantern',
    type: 'BM',
    size: 2,
    move: '10"',
    damage: '2/2/0',
    overheat: 0,
    armor: 4,
    structure: 3,
    specials: [],
    skill: 4,
    basePoints: 25,
  };
  await game.send({ type: 'addForce', playerId: ana.id, lances: [{ name: 'Strike', units: [{ card }] }] });
  await expect.poll(() => fetched('AttackScreen')).toBe(true);
});

test('over a round, a turn action costs a phone at most 500 bytes, counting all its traffic', async ({
  club,
}) => {
  const game = await club.game();
  const phone = await club.phone('/healthz');
  await phone.addInitScript(() => {
    window.requestIdleCallback = () => 0;
  });
  /** The most that WebSocket framing adds to a message of this size. */
  const FRAMING = 8;
  let bytes = 0;
  const requests = [];
  phone.on('websocket', (socket) => {
    for (const name of ['framesent', 'framereceived']) {
      socket.on(name, ({ payload }) => {
        bytes += Buffer.byteLength(payload) + FRAMING;
      });
    }
  });
  await game.toMovement();
  await phone.goto(`/g/${game.code}`);
  // Once its sound is unlocked, a phone asks how it can be reached in a pocket. That is no part of a turn.
  await Promise.all([phone.waitForResponse('**/api/alerts'), tap(phone, /^Cy /)]);
  await expect(phone.getByText("You're next")).toBeVisible();
  await phone.waitForLoadState('networkidle');
  // The browser looks its tab icon up again when it likes, from its cache.
  phone.on('request', (request) => request.url().endsWith('.svg') || requests.push(request.url()));
  bytes = 0;

  const first = await game.view();
  const cy = first.sides[1].players[0].id;
  let view = first;
  while (view.turns.length > 0) {
    const [turn] = view.turns;
    if (turn.playerId === cy) {
      await tap(phone, 'Starting my turn', 'Done');
      await expect(
        button(phone, 'Undo: Cy finished moving').or(button(phone, 'Undo: Cy finished attacking')),
      ).toBeVisible();
    } else for (const type of ['startTurn', 'finishTurn']) await game.send({ type, turnId: turn.id });
    view = await game.view();
  }
  await expect(phone.getByText('Close the round')).toBeVisible();
  const average = Math.round(bytes / (view.seq - first.seq));
  console.log(`A turn action: ${average} bytes on average, over ${view.seq - first.seq} actions`);
  expect(requests).toEqual([]);
  expect(average).toBeLessThanOrEqual(500);
});
