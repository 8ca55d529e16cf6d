import { lance } from '../src/game/testing/cards.ts';
import { button, EXAMPLE, expect, leaveOptions, openOptions, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const [RED, BLUE] = EXAMPLE.sides;

test('Play again brings back the battle as it began, and leaves New battle alone', async ({ club }) => {
  const secret = { name: 'Ashen Choir', color: '#7b3fbf' };
  const game = await club.game({
    ...EXAMPLE,
    sides: [RED, { ...BLUE, secret }],
    settings: { roundLimit: 6 },
  });
  const [[ana, bo], [cy]] = (await game.view()).sides.map(({ players }) => players);
  await game.send({
    type: 'addForce',
    playerId: cy.id,
    lances: [lance('Wall', 'Warden'), { ...lance('Ambush', 'Nightjar'), reserve: true }],
  });
  await game.send({ type: 'setLances', playerId: cy.id, lances: 4 });
  await game.toMovement();
  await game.send({ type: 'removePlayer', playerId: bo.id, heirId: ana.id });
  const host = await game.hostPhone();

  await openTab(host, 'Units');
  await expect(host.getByText('Warden')).toBeVisible();
  await expect(host.getByText('Nightjar')).toHaveCount(0);
  await host.getByRole('switch', { name: /^Show all/ }).tap();
  await expect(host.getByText('Nightjar')).toBeVisible();

  await host.goto('/');
  await tap(host, 'Try a demo battle');
  await host.waitForURL(/\/g\//);
  await host.goto('/');
  await look(host, 'home-play-again');
  await host.getByRole('link', { name: `Play again: ${EXAMPLE.name}` }).tap();
  await expect(host.getByRole('region', { name: 'What comes along' })).toContainText('A limit of 6 rounds');
  await look(host, 'play-again');
  const first = host.getByRole('textbox', { name: 'Player 1' }).first();
  await first.fill('');
  await first.fill('Anna');

  const copy = host.url();
  await host.goto('/new');
  await expect(first).toHaveValue('');
  await expect(host.getByRole('region', { name: 'What comes along' })).toHaveCount(0);
  await host.goto(copy);
  await tap(host, 'Create the game');
  await expect(button(host, 'Start the battle')).toBeVisible();
  const [{ code, token }] = JSON.parse(await host.evaluate(() => localStorage.getItem('lancecall.games')));
  expect((await club.server.api('GET', `/games/${code}`, { token })).sides).toMatchObject([
    {
      players: [
        { name: 'Anna', lances: 3 },
        { name: 'Bo', lances: 2 },
      ],
    },
    {
      secret,
      players: [{ lances: 4, force: [{ name: 'Wall' }, { reserve: true }] }, { lances: 3 }, { lances: 1 }],
    },
  ]);
});

test('Add yourself offers the seat that has that name, and the lobby offers cards', async ({ club }) => {
  const game = await club.game();
  const phone = await club.phone(`/g/${game.code}`);
  await tap(phone, 'Add yourself to Red');
  await phone.getByRole('textbox', { name: 'Name' }).fill('cy ');
  await tap(phone, 'Join');
  await look(phone, 'join-listed-name');
  await tap(phone, 'That is me');
  await expect(phone.getByText('You are Cy')).toBeVisible();
  expect((await game.view()).sides[0].players).toHaveLength(2);
});

test('a reminder that is moved later after Not yet comes up again, and a closing time needs no Save', async ({
  club,
}) => {
  const game = await club.game({ ...EXAMPLE, reminderMinutes: [0.01] });
  const ana = await game.seat('Ana');
  await game.toMovement();
  await tap(ana, 'Not yet');
  await game.send({ type: 'setReminders', minutes: [60] });
  const { clock } = await game.view();
  await game.send({ type: 'setReminders', minutes: [(clock.elapsedMs + 1000) / 60_000] });
  await ana
    .getByRole('dialog', { name: 'Take your turn' })
    .getByRole('button', { name: 'Starting my turn' })
    .tap();

  await openOptions(ana, 'Settings');
  await ana
    .getByLabel(/^Closing time/)
    .fill(await ana.evaluate(() => new Date(Date.now() - 300_000).toTimeString().slice(0, 5)));
  await leaveOptions(ana);
  await expect(ana.getByText(/It is past closing time/)).toBeVisible();
});

test('in Teams, a cover put on before the battle tells the TV nothing, and an empty side is removed', async ({
  club,
}) => {
  const game = await club.game({
    ...EXAMPLE,
    sides: [RED, { ...BLUE, name: 'Grey Wolves' }, { name: 'Green', color: '#2e8b57', players: [] }],
  });
  const [host, tv] = [await game.hostPhone(), await club.tv(game.code)];
  await expect(tv.getByText('Grey Wolves')).toBeVisible();
  await openOptions(host, 'Teams');
  await host.getByRole('switch', { name: /^Show all/ }).tap();
  await tap(host, 'Edit Grey Wolves');
  await host.getByRole('switch', { name: /^Secret identity/ }).tap();
  await host.getByRole('textbox', { name: 'True name' }).fill('Grey Wolves');
  await host.getByRole('textbox', { name: 'Cover name' }).fill('Pirates');
  await tap(host, 'Save');
  await expect(tv.getByText('Pirates was edited')).toBeVisible();
  expect(await tv.locator('body').innerText()).not.toContain('Wolves');
  await look(host, 'teams-empty-side');
  await tap(host, 'Remove this empty side');
  await expect(host.getByRole('region', { name: 'Green' })).toHaveCount(0);
});
