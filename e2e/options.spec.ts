/** Game options and Settings, and how a laptop uses its width. */
import { region, TALLOW_FORD } from './support/attacks.ts';
import { button, expect, leaveOptions, openOptions, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const LAPTOP = { viewport: { width: 1280, height: 800 } };

test('the options begin with what is needed in mid-game, and a kind of evening is one tap and one Undo', async ({
  club,
}) => {
  const game = await club.game();
  await game.toMovement();
  const host = await game.hostPhone();
  await openOptions(host);
  await expect(region(host, 'At the table').locator('.menu-item')).toHaveText([
    'Pause',
    /^Players/,
    /^Invite/,
    'End Movement early',
  ]);
  // The first release had sixteen rows here for the host of a paper game.
  await expect(host.locator('.menu-item')).toHaveCount(16);
  await look(host, 'options-in-play');

  await host.getByRole('link', { name: /^Settings/ }).tap();
  await expect(host.getByRole('switch', { name: /^Pilot abilities/ })).toBeHidden();
  await look(host, 'settings-standard');
  await tap(host, 'Full rules');
  await expect
    .poll(async () => (await game.view()).settings)
    .toMatchObject({ forcedWithdrawal: true, formations: true, rules: { munitions: 'on' } });
  await host.getByText('Each option on its own').tap();
  await host.getByRole('switch', { name: /^Forced withdrawal/ }).tap();
  await expect(host.getByText(/^Your own mix: Pilot abilities/)).toBeVisible();
  await look(host, 'settings-mix');

  for (const kind of ['Full rules', 'Standard']) {
    await game.send({ type: 'undo', seq: (await game.view()).undo.seq });
    await expect(button(host, kind)).toHaveAttribute('aria-pressed', 'true');
  }
});

test('a lance on paper that flies moves after the ground units', async ({ club }) => {
  const game = await club.game(TALLOW_FORD);
  const ana = await game.seat('Ana');
  await openOptions(ana, 'Add to this game');
  await ana.getByText('Aerospace on paper').tap();
  await tap(ana, 'Flying for Ana: more');
  await look(ana, 'options-extras');
  await leaveOptions(ana);
  await expect(button(ana, /^Undo: Ana now has 1 lance of aerospace/)).toBeVisible();
  await game.toMovement();
  expect((await game.view()).turns).toHaveLength(2);
  await game.finishStep();
  await expect(region(ana, "Ana's turn")).toContainText('Fly 1 lance');
});

test('a laptop shows the list beside a card, a rules page and a section of the options', async ({ club }) => {
  const laptop = await club.phone('/', LAPTOP);
  await tap(laptop, 'Try a demo battle');
  await openTab(laptop, 'Units');
  await laptop.getByRole('link', { name: /^A1 / }).tap();
  const units = laptop.getByRole('complementary', { name: 'All units' });
  await units.getByRole('link', { name: /^F2 / }).focus();
  await laptop.keyboard.press('Enter');
  await expect(laptop.getByRole('article')).toContainText('Dowser');
  await expect(units.locator('[aria-current]')).toHaveText([/^F2/]);
  await expect(units.locator('[aria-current]')).toBeInViewport();
  await look(laptop, 'units-beside');
  await tap(laptop, 'Back');
  await expect(laptop.getByRole('article')).toBeHidden();

  await openTab(laptop, 'Rules');
  await laptop.getByRole('link', { name: /^Movement/ }).tap();
  await laptop.getByRole('complementary').getByRole('link', { name: 'Order of play' }).tap();
  await expect(laptop.getByRole('heading', { name: 'Order of play' }).first()).toBeVisible();

  await openOptions(laptop);
  await look(laptop, 'options-laptop');
  await laptop.getByRole('link', { name: /^Players/ }).tap();
  await laptop.getByRole('complementary').getByRole('link', { name: 'Settings' }).tap();
  await look(laptop, 'options-beside');
  await laptop.setViewportSize({ width: 780, height: 390 });
  await expect(laptop.getByRole('complementary')).toBeHidden();
  await tap(laptop, 'Back');
  await expect(laptop.getByRole('heading', { level: 1 })).toHaveText('Game options');
});
