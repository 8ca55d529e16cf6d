import { execFileSync } from 'node:child_process';
import { button, EXAMPLE, expect, leaveOptions, openOptions, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';
import { BIN } from './support/server.ts';

test('one device runs the demo, pauses it, rolls it back, exports, deletes and imports it', {
  tag: '@long',
}, async ({ club }) => {
  const tablet = await club.phone('/', { viewport: { width: 1024, height: 768 }, colorScheme: 'light' });
  await tap(tablet, 'Try a demo battle', 'Just pick the order', 'Ember Company');
  await expect(tablet.getByRole('region', { name: "Ana's turn" })).toBeVisible();
  await look(tablet, 'tablet-turn');
  await tap(tablet, 'Let Bo go first');
  await expect(tablet.getByRole('region', { name: "Bo's turn" })).toBeVisible();
  await tap(tablet, 'Done already');
  await expect(tablet.getByRole('region', { name: "Cy's turn" })).toBeVisible();
  await tap(tablet, /^Undo: Bo finished/, /^Redo: Bo finished/);
  await expect(tablet.getByRole('region', { name: "Cy's turn" })).toBeVisible();

  await openTab(tablet, 'Log');
  await tap(tablet, /^Take back: Ana put off/);
  await expect(tablet.getByRole('dialog')).toContainText('takes back 2 actions');
  await look(tablet, 'roll-back');
  await tap(tablet, 'Roll back to here');
  await expect(tablet.locator('s')).toHaveCount(2);

  await openOptions(tablet);
  await tap(tablet, 'Pause');
  await expect(tablet.getByText('Paused. Clocks and reminders are stopped.')).toBeVisible();
  await tap(tablet, 'Resume');
  await openOptions(tablet);
  const download = tablet.waitForEvent('download');
  await tap(tablet, /^Export/);
  const file = await (await download).path();
  await tablet.getByRole('link', { name: /^Host tools/ }).tap();
  await tap(tablet, 'Delete this game', 'Delete for good');
  await expect(tablet.getByRole('heading', { name: 'Host a game' })).toBeVisible();
  await expect(tablet.getByText('Your games')).toHaveCount(0);

  await tablet
    .locator('input[type=file]')
    .setInputFiles({ name: 'x.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
  await expect(tablet.getByRole('alert')).toContainText('not a Lancecall game file');
  await tablet.locator('input[type=file]').setInputFiles(file);
  await expect(tablet.getByText('Paused. Clocks and reminders are stopped.')).toBeVisible();
  await expect(tablet.getByRole('region', { name: "Ana's turn" })).toBeVisible();

  await tablet.goBack();
  await look(tablet, 'tablet-home');
  // The demo is nobody's table, so it is not offered.
  await expect(tablet.getByRole('link', { name: 'Play again' })).toHaveCount(0);
});

test('a double tap on Starting my turn does not land on Done, and a wrong clock shows the right timer', async ({
  club,
}) => {
  const game = await club.game();
  await game.toMovement();
  const ana = await game.seat('Ana');
  await ana.clock.install({ time: new Date('2001-01-01') });
  await ana.reload();
  await expect(button(ana, 'Starting my turn')).toBeEnabled();
  await expect(ana.getByRole('region', { name: "Ana's turn" }).getByRole('timer')).toHaveText(/^0:\d\d$/);

  // With its clock stopped, the second tap is within the double-tap time however slow the machine is.
  await ana.clock.pauseAt((await ana.evaluate(() => Date.now())) + 3000);
  const { x, y } = await button(ana, 'Starting my turn').boundingBox();
  await ana.touchscreen.tap(x + 100, y + 30);
  await expect(button(ana, 'Done')).toBeVisible();
  await ana.touchscreen.tap(x + 100, y + 30);
  await ana.clock.resume();
  await expect(button(ana, 'Done')).toBeEnabled();
  await expect.poll(async () => (await game.view()).undo.text).toBe('Ana started moving');
});

test('a tap made while the server is away survives a reload, and counts once', async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  const ana = await game.seat('Ana');
  await club.server.stop();
  await expect(ana.getByText('Offline', { exact: true })).toBeVisible();
  await tap(ana, 'Done already');
  await expect(ana.getByText('1 action not sent yet')).toBeVisible();
  await ana.goto('about:blank');
  await club.server.start();
  await ana.goto(`/g/${game.code}`);
  await expect(button(ana, 'Undo: Ana finished moving')).toBeVisible();
  expect((await game.view()).sides[0].players.map(({ unmoved }) => unmoved)).toEqual([2, 2]);
});

test('seats are added, shared, approved and signed out, and the host role moves', { tag: '@long' }, async ({
  club,
}) => {
  const game = await club.game();
  const host = await game.hostPhone();
  const ana = await game.seat('Ana');
  await openOptions(ana, 'This device');
  await ana.getByRole('link', { name: 'Take another seat' }).tap();
  await tap(ana, /^Bo /);
  await expect(ana.getByText('You are Ana and Bo')).toBeVisible();

  const newcomer = await club.phone(`/g/${game.code}`);
  await tap(newcomer, 'Add yourself to Blue', 'Join');
  await expect(newcomer.getByRole('alert')).toHaveText('Type a name.');
  await newcomer.getByLabel('Name').fill('<b>Fay</b>');
  await look(newcomer, 'add-yourself');
  await tap(newcomer, 'Join');
  await expect(newcomer.getByText('You are <b>Fay</b>')).toBeVisible();

  const spare = await club.phone(`/g/${game.code}`);
  await tap(spare, /^Ana /);
  await expect(button(newcomer, 'Let in Ana')).toBeVisible();
  await look(spare, 'waiting-for-approval');
  await look(newcomer, 'approve');
  await tap(newcomer, 'Turn Ana away');
  await tap(spare, /^Ana /);
  await tap(newcomer, 'Let in Ana');
  await expect(spare.getByText('You are Ana')).toBeVisible();

  await openOptions(host, 'Host tools');
  await look(host, 'host-tools');
  await tap(host, 'Sign out Ana and Bo', 'Sign out');
  await expect(ana.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  await tap(ana, /^Bo /);
  await expect(ana.getByText('You are Bo')).toBeVisible();

  await spare.goto(await host.getByRole('textbox', { name: 'Host link' }).inputValue());
  await expect(host.getByText('The host role has moved to another device.')).toBeVisible();
  await expect(spare).toHaveURL(`/g/${game.code}`);

  const flags = ['--data', club.server.dataDir, '--public-url', club.origin];
  await newcomer.goto(
    execFileSync(process.execPath, [BIN, 'host', game.code, ...flags], { encoding: 'utf8' }).trim(),
  );
  await expect(newcomer.getByText('This device is now the host.')).toBeVisible();
});

test('the options change the game on every device', { tag: '@long' }, async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  await game.finishStep();
  const [host, cy] = [await game.hostPhone(), await game.seat('Cy')];

  await openOptions(host, 'Players');
  await tap(
    host,
    "Ana's lances: fewer",
    'One that has moved',
    'Move Ed earlier',
    'Rename Bo or change side',
    'Go over to Blue',
  );
  await expect(host.getByRole('region', { name: 'Blue' }).getByRole('listitem')).toHaveText([
    /^Cy/,
    /^Ed/,
    /^Di/,
    /^Bo/,
  ]);
  await expect(cy.getByText('2 of 2 to move')).toBeVisible();
  await leaveOptions(host);

  await openOptions(host, 'Teams');
  await tap(host, 'Edit Red', 'Side name: colour', 'Gold');
  await host.getByRole('textbox', { name: 'Side name' }).fill('Gilded Hand');
  await look(host, 'edit-team');
  await tap(host, 'Save', 'Add a side', 'Add the side');
  await expect(cy.getByRole('list', { name: 'Sides' }).getByRole('listitem')).toHaveText([
    /^Gilded Hand/,
    /^Blue/,
    /^Red/,
  ]);
  await leaveOptions(host);

  await openOptions(host, 'Turn reminders');
  await host.getByLabel('Reminder 2').fill('soon');
  await expect(host.getByRole('alert')).toContainText('Type minutes as a number');
  await look(host, 'reminders');
  await tap(host, 'Back', 'Leave without saving');
  await expect(host.getByRole('heading', { name: 'Game options' })).toBeVisible();
  await tap(host, 'Back');

  await openOptions(host, 'Settings');
  await tap(host, 'A single unit');
  await host.getByRole('switch', { name: /^Only the host edits/ }).tap();
  await look(host, 'settings');
  await expect(cy.getByText('Move 1 unit')).toBeVisible();
  await openOptions(cy, 'Players');
  await expect(cy.getByText('At this table only the host edits the game.')).toBeVisible();
  await expect(button(cy, 'Remove Ana')).toHaveCount(0);
  await leaveOptions(cy);

  await openOptions(cy, 'This device');
  await tap(cy, 'Light');
  await look(cy, 'this-device');
  await leaveOptions(cy);
  await openOptions(cy, 'Alerts on this phone');
  const before = await cy.evaluate(() => window.alerts.tones);
  await tap(cy, 'Test my alert');
  await expect.poll(() => cy.evaluate(() => window.alerts.tones)).toBeGreaterThan(before);
});

test('eight sides with long, accented and right-to-left names fit a phone and the TV', async ({ club }) => {
  const names = ['Maximiliane-Theodora Wolkenkuckucksheimerin von Überall', 'ليلى عبد الرحمن', '美咲', 'Zoë'];
  const colors = ['#ffffff', '#000000', '#777777', '#ffff00', '#0000ff', '#ff00ff', '#00ffff', '#808000'];
  const sides = colors.map((color, index) => ({
    name: index === 0 ? 'The Most Honourable Company of the Outer Marches' : `Side ${index + 1}`,
    color,
    players: [{ name: `${names[index % 4]} ${index}`, lances: index === 1 ? 40 : 2 }],
  }));
  const game = await club.game({ ...EXAMPLE, sides, settings: { simultaneousCombat: true } });
  await game.toMovement();
  const [phone, tv] = [await game.seat(`${names[0]} 0`), await club.tv(game.code)];
  await look(phone, 'crowded-movement');
  await game.send({ type: 'endPhase', round: 1, phase: 'movement' });
  await expect(tv.getByRole('list', { name: 'Up now' }).getByRole('listitem')).toHaveCount(8);
  await look(phone, 'crowded-combat');
  await look(tv, 'tv-crowded');
});

test('a wrong code says so', async ({ club }) => {
  const phone = await club.phone('/');
  await phone.getByLabel('Game code').fill('aaa aaa');
  await tap(phone, 'Join');
  await expect(phone.getByRole('alert')).toHaveText('There is no game with that code.');
  await phone.goto('/g/AAAAAA');
  await expect(phone.getByRole('heading', { name: 'There is no game AAAAAA' })).toBeVisible();
  await look(phone, 'no-such-game');
});

test('a mistyped address leads home, and a script is still answered in JSON', async ({ club }) => {
  const phone = await club.phone('/');
  for (const address of ['/AAAAAA', '/g/%E0%A4%A', `/g/${'A'.repeat(200)}`]) {
    expect((await phone.goto(address)).status()).toBe(404);
    await expect(phone.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  }
  await look(phone, 'no-such-page');
  await phone.getByRole('link', { name: 'Home' }).tap();
  await expect(phone.getByLabel('Game code')).toBeVisible();
  expect(await phone.evaluate(async () => (await fetch('/AAAAAA')).json())).toMatchObject({
    error: { code: 'notFound' },
  });
  expect(await (await phone.goto('/api/nothing')).json()).toMatchObject({ error: { code: 'notFound' } });
});

test("a host on localhost hands out the laptop's network addresses", async ({ club }) => {
  const game = await club.game();
  const laptop = await club.device('/healthz', {});
  await laptop.route('**/api/server', (route) =>
    route.fulfill({ json: { origins: ['http://wifi.test:3025', 'http://cable.test:3025'] } }),
  );
  await laptop.goto(`http://localhost:${club.server.port}/g/${game.code}/options/invite`);
  await expect(
    laptop.getByRole('img', { name: `QR code for http://wifi.test:3025/g/${game.code}` }),
  ).toBeVisible();
  await button(laptop, 'cable.test:3025').click();
  await expect(
    laptop.getByRole('img', { name: `QR code for http://cable.test:3025/g/${game.code}` }),
  ).toBeVisible();
  await look(laptop, 'laptop-invite');
});

test('a table without phones is still reminded, by its one device and by the TV', async ({ club }) => {
  const game = await club.game();
  const [laptop, tv] = [await game.hostPhone(), await club.tv(game.code)];
  await game.toMovement();
  await game.send({ type: 'setReminders', minutes: [0.01] });
  await expect(laptop.getByRole('dialog', { name: 'Take your turn' })).toContainText('Ana');
  await expect(tv.getByText('TAKE YOUR TURN!!!')).toBeVisible();
});

test('the lobby says that reminders are off once there is a phone to remind', async ({ club }) => {
  const game = await club.game();
  await game.send({ type: 'setReminders', minutes: [] });
  const host = await game.hostPhone();
  const item = host.getByRole('link', { name: 'Turn reminders Off' });
  await expect(host.getByRole('navigation', { name: 'Before the battle' })).toBeVisible();
  await expect(item).toHaveCount(0);
  await game.seat('Ana');
  // It is this phone's first touch, at the foot of the page, so it also takes the notice about sound away.
  await item.tap();
  await expect(host.getByLabel('Reminder 1')).toHaveValue('');
});
