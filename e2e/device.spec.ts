import { region } from './support/attacks.ts';
import { button, expect, openOptions, tap, test } from './support/club.ts';
import { codeOf, finishTurns, newBattle, rollInitiative, saveBy } from './support/device.ts';
import { look } from './support/look.ts';

async function lobbyOnDevice(club) {
  const phone = await club.phone();
  await newBattle(phone, { onDevice: true });
  await expect(region(phone, 'Invite')).toContainText('This game is on this device');
  return phone;
}

test('on plain HTTP a game on the device keeps a TV tab in step, and moves to the server in one tap', async ({
  club,
}) => {
  const phone = await lobbyOnDevice(club);
  const calls = [];
  phone.context().on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await expect(phone.getByText(/host link|Take a seat|Scan to join|Keep a copy/)).toHaveCount(0);
  await look(phone, 'device-lobby');
  const code = codeOf(phone);
  const tv = await phone.context().newPage();
  await tv.goto(`/g/${code}/tv`);

  await tap(phone, 'Start the battle');
  await rollInitiative(phone);
  await finishTurns(phone, 'Mara');
  await expect(tv.getByRole('list', { name: 'Latest actions' })).toContainText('Mara finished moving');
  await phone.reload();
  await expect(region(phone, "Theo's turn")).toBeVisible();
  expect(calls).toEqual([]);

  await openOptions(phone, 'Invite');
  await tap(phone, 'Move to the server and invite');
  await expect(phone.getByText('Scan to join')).toBeVisible();
  const { entries } = await club.server.api('GET', `/games/${codeOf(phone)}/log`);
  expect(entries[1].text).toBe('Mara finished moving');
  await expect(tv.getByRole('heading', { name: 'This game has moved' })).toBeVisible();
  await phone.goto('/');
  await expect(phone.getByRole('link', { name: /^Cinder Wood/ })).toHaveText([
    /On the server as /,
    /Moved to a server/,
  ]);
  await look(phone, 'device-home');
});

test('a game that is opened in mid-move says so, and can go on here', async ({ club }) => {
  const phone = await lobbyOnDevice(club);
  const isUpload = (request) => request.method() === 'POST';
  await phone.route('**/api/**', (route) => (isUpload(route.request()) ? undefined : route.continue()));
  await Promise.all([phone.waitForRequest(isUpload), tap(phone, 'Move to the server and invite')]);
  const tab = await phone.context().newPage();
  await tab.goto(phone.url());
  await expect(tab.getByRole('heading', { name: 'The move has not finished' })).toBeVisible();
  await look(tab, 'device-mid-move');
  await tap(tab, 'Play on here', 'Start the battle');
  await expect(tab.getByRole('heading', { level: 1 })).toHaveText('Round 1 · Initiative');
});

test('a full storage shows no tap as done, offers the file, and takes the tap once there is room', async ({
  club,
}) => {
  const phone = await lobbyOnDevice(club);
  const [room] = phone.workers();
  await room.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    globalThis.full = true;
    IDBObjectStore.prototype.add = function (value) {
      if (globalThis.full) throw new DOMException('', 'QuotaExceededError');
      return add.call(this, value);
    };
  });
  await tap(phone, 'Start the battle');
  await expect(phone.getByText(/not saved\. This device's storage is full/)).toBeVisible();
  await expect(phone.getByRole('heading', { name: 'At the table' })).toBeVisible();
  await look(phone, 'device-full');
  expect((await saveBy(phone, 'Save as a file')).lines).toHaveLength(1);

  await room.evaluate(() => {
    globalThis.full = false;
  });
  await expect(phone.getByRole('group', { name: "Red's roll" })).toBeVisible();
  await expect(button(phone, 'Save as a file')).toHaveCount(0);
});

test('with the server away, a new battle is made on the device', async ({ club }) => {
  const phone = await club.phone();
  await phone.route('**/api/**', (route) => route.abort());
  await newBattle(phone);
  await expect(phone.getByText('The server does not answer, so this game is on this device.')).toBeVisible();
  await tap(phone, 'Move to the server and invite');
  await expect(region(phone, 'Invite')).toContainText(/cannot be reached.*still on this device/);
  await tap(phone, 'Start the battle');
  await expect(phone.getByRole('group', { name: "Red's roll" })).toBeVisible();
});

test("joining a server's game loads none of the local room, even once the phone is idle", async ({
  club,
}) => {
  const game = await club.game();
  const phone = await club.phone('/healthz');
  const fetched = [];
  phone.context().on('request', (request) => fetched.push(request.url()));
  await phone.goto('/');
  await phone.getByLabel('Game code').fill(game.code);
  await tap(phone, 'Join', /^Ana /);
  // The last of the screens that every game fetches.
  await expect.poll(() => fetched.join()).toContain('/assets/Setup-');
  await phone.waitForLoadState('networkidle');
  expect([phone.workers(), fetched.filter((url) => url.includes('.worker-'))]).toEqual([[], []]);

  // The same look finds it on a host's phone.
  await phone.goto('/new');
  await expect.poll(() => fetched.join()).toContain('/assets/host.worker-');
});
