/** Slips of the finger, and what a browser does on plain HTTP. */
import { lance } from '../src/game/testing/cards.ts';
import { button, expect, openOptions, tap, test, topOf } from './support/club.ts';

test('a double tap lets in one person, not the next as well', async ({ club }) => {
  const game = await club.game();
  const host = await game.hostPhone();
  const playerId = (await game.view()).sides[0].players[0].id;
  const ask = () => club.server.api('POST', `/games/${game.code}/seats`, { body: { playerId } });
  for (let times = 0; times < 3; times++) await ask();
  const letIn = button(host, 'Let in Ana');
  await expect(letIn).toHaveCount(2);
  await expect(letIn.first()).toBeEnabled();
  const heldOnArrival = await letIn.first().evaluate(
    (first: HTMLElement) =>
      new Promise((resolve) => {
        const check = () =>
          first.isConnected ||
          resolve(document.querySelector('[aria-label="Let in Ana"]').getAttribute('aria-disabled'));
        new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
        first.click();
      }),
  );
  expect(heldOnArrival).toBe('true');
});

test('a link is copied without the clipboard API, and Back takes a question away', async ({ club }) => {
  const host = await (await club.game()).hostPhone();
  await openOptions(host, 'Host tools');
  await host.evaluate(() =>
    addEventListener('copy', ({ target }) => {
      window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
    }),
  );
  await tap(host, /^Copy/);
  await expect(host.getByText('Copied.')).toBeVisible();
  expect(await host.evaluate(() => window.copied)).toBe(
    await host.getByRole('textbox', { name: 'Host link' }).inputValue(),
  );

  await tap(host, 'Delete this game');
  await expect(host.getByRole('dialog')).toBeVisible();
  await host.goBack();
  await expect(host.getByRole('dialog')).toHaveCount(0);
  await expect(host.getByRole('heading', { name: 'Host tools' })).toBeVisible();
});

test('a tab from an earlier scan of the QR code follows the seat that a later one takes', async ({
  club,
}) => {
  const earlier = await club.phone(`/g/${(await club.game()).code}`);
  await expect(earlier.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  const later = await earlier.context().newPage();
  await later.goto(earlier.url());
  await tap(later, /^Ana /);
  await expect(earlier.getByText('You are Ana')).toBeVisible();
});

test("a teammate's Done does not swallow a tap on one's own", async ({ club }) => {
  const game = await club.game();
  const [ana, bo] = (await game.view()).sides[0].players;
  await game.send({ type: 'addForce', playerId: ana.id, lances: [lance('Hammer', 'Lantern')] });
  await game.toMovement();
  await game.playUntil('combat');
  const phone = await game.seat('Ana');
  await phone.clock.install();
  await phone.reload();
  await tap(phone, 'Starting my turn');
  const done = phone.getByRole('button', { name: 'Done', exact: true });
  await expect(done).toBeEnabled();

  // With the clock stopped, a button that is held stays held.
  await phone.clock.pauseAt((await phone.evaluate(() => Date.now())) + 3000);
  const { turns } = await game.view();
  await game.send({ type: 'finishTurn', turnId: turns.find(({ playerId }) => playerId === bo.id).id });
  await expect(phone.getByText('Undo: Bo finished attacking')).toBeVisible();
  await expect(done).toBeEnabled();
});

test('a pause and a lost connection move no button, and a stray Discard loses nothing', async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  const ana = await game.seat('Ana');
  const before = await topOf(ana, 'Starting my turn');
  await game.send({ type: 'pause' });
  await expect(button(ana, 'Resume')).toBeVisible();
  await ana.context().setOffline(true);
  await tap(ana, 'Starting my turn');
  await expect(ana.getByText('Offline: 1 action not sent yet.')).toBeVisible();
  expect(await topOf(ana, 'Done')).toBe(before);

  await tap(ana, 'Discard', 'Cancel');
  await ana.context().setOffline(false);
  await expect(button(ana, 'Undo: Ana started moving')).toBeVisible();
});

test('a turn comes into sight on a phone that was scrolled down, even on its side', async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  const cy = await game.seat('Cy', { viewport: { width: 780, height: 360 } });
  await expect(cy.getByText("You're next")).toBeVisible();
  await cy.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect(await cy.evaluate(() => scrollY)).toBeGreaterThan(0);
  await game.finishStep();
  const { y, height } = await button(cy, 'Starting my turn').boundingBox();
  expect(await cy.evaluate(() => scrollY)).toBe(0);
  expect(y + height).toBeLessThanOrEqual((await cy.getByRole('contentinfo').boundingBox()).y);
});

test('a missing name in the setup form is gone to', async ({ club }) => {
  const host = await club.phone('/new');
  const name = host.getByRole('textbox', { name: 'Side name' }).first();
  await name.fill('');
  await tap(host, 'Create the game');
  await expect(name).toBeFocused();
  await expect(host.getByRole('alert')).toHaveText('Type a name.');
});
