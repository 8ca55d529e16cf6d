/** Keyboard, screen reader, the Back button, large text, awkward names and a screen that fails to arrive. */
import type { Locator, Page } from '@playwright/test';
import { card, lance } from '../src/game/testing/cards.ts';
import { landed, row, TALLOW_FORD } from './support/attacks.ts';
import { button, EXAMPLE, expect, openOptions, openTab, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const UNBROKEN = 'Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis';
const [NOA, LAYLA] = ['נועה', 'ليلى'];
const players = (...names: string[]) => names.map((name) => ({ name, lances: 2 }));
const AWKWARD = {
  name: 'Großangriff auf die Höhen von Saint-Étienne-du-Rouvray, Nr 2',
  sides: [
    { name: 'W'.repeat(60), color: '#c9302c', players: players('Ana', UNBROKEN) },
    { name: 'גדוד הצפון', color: '#2563c9', players: players(NOA, LAYLA, 'Zoë') },
  ],
};

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

async function press(control: Locator) {
  await expect(control).toBeEnabled();
  await control.press('Enter');
}

/** Tabs on to a control and presses it. At every stop on the way the focus has its ring, and no bar covers it. */
async function tabTo(control: Locator) {
  await expect(control).toBeEnabled();
  const page = control.page();
  for (let stops = 0; !(await control.evaluate((element) => element.matches(':focus'))); stops++) {
    expect(stops, `Tabs to ${control}`).toBeLessThan(80);
    await page.keyboard.press('Tab');
    expect.soft(await page.evaluate(unseenFocus)).toBeUndefined();
  }
  await page.keyboard.press('Enter');
}

function unseenFocus() {
  const focused = document.activeElement;
  if (focused === document.body) return;
  const { x, y, width, height } = focused.getBoundingClientRect();
  const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2)?.closest(':focus') === focused;
  return isOnTop && getComputedStyle(focused).outlineStyle !== 'none' ? undefined : focused.outerHTML;
}

/** Ordinary words that are broken in two or stick out of the screen, and how far the page scrolls sideways. */
function misfits() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const found = scrollWidth > clientWidth ? [`${scrollWidth - clientWidth} px sideways`] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (!text.parentElement.checkVisibility() || text.parentElement.closest('.unseen, .one-line, table'))
      continue;
    for (const { 0: word, index } of text.data.matchAll(/\b[a-z]{2,13}\b/gi)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()];
      if (boxes.some(({ top, right }) => top !== boxes[0].top || right > clientWidth)) found.push(word);
    }
  }
  return found;
}

/** Holds the screen to the narrowest phone, and to a usual one with its text twice the size. */
async function expectToFit(phone: Page, landmark: Locator) {
  await expect(landmark).toBeVisible();
  await phone.evaluate(() => document.fonts.ready);
  for (const [width, fontSize] of [
    [320, ''],
    [390, '200%'],
  ] as const) {
    await phone.setViewportSize({ width, height: 780 });
    await phone.evaluate((size) => document.documentElement.style.setProperty('font-size', size), fontSize);
    expect.soft(await phone.evaluate(misfits), `${landmark} at ${width} px`).toEqual([]);
  }
}

test('a keyboard keeps its place through screens, sheets and buttons that go', async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  const ana = await game.seat('Ana');

  await press(button(ana, 'Starting my turn'));
  await expect(button(ana, 'Done')).toBeFocused();
  await press(button(ana, 'Done'));
  await expect(heading(ana, 'Blue · up now')).toBeFocused();

  await press(ana.getByRole('link', { name: 'Log' }));
  await expect(ana.getByRole('main', { name: 'Log tab' })).toBeFocused();
  await expect(ana).toHaveTitle(`Log · ${EXAMPLE.name} · Lancecall`);
  await press(ana.getByRole('link', { name: 'Game options' }));
  await expect(heading(ana, 'Game options')).toBeFocused();

  await press(button(ana, 'End game'));
  await expect(ana.getByRole('dialog')).toHaveAccessibleDescription(/The clocks stop/);
  await ana.keyboard.press('Escape');
  await expect(button(ana, 'End game')).toBeFocused();

  await press(ana.getByRole('link', { name: /^Players/ }));
  await expect(ana).toHaveTitle(`Players · ${EXAMPLE.name} · Lancecall`);
  await press(button(ana, 'Move Bo earlier'));
  await expect(button(ana, 'Move Bo earlier')).toHaveAttribute('disabled');
  await ana.keyboard.press('Tab');
  await expect(button(ana, 'Move Bo later')).toBeFocused();
});

test('a keyboard alone fires artillery, whose screens fit large text', async ({ club }) => {
  const game = await club.game(TALLOW_FORD);
  const playerId = (await game.view()).sides[0].players[0].id;
  const gun = card('Ballista', { specials: ['ARTLT-1', 'TAG'] });
  await game.send({ type: 'addForce', playerId, lances: [lance('Guns', gun)] });
  await game.toMovement();
  await game.playUntil('combat');
  const ana = await game.seat('Ana');
  await expectToFit(ana, ana.getByText('TAG to fire'));
  for (const name of [/^Fire Long Tom/, '6', '3', `A paper unit of Cy's: under the 6" template`])
    await tabTo(button(ana, name));
  await expectToFit(ana, ana.getByRole('img', { name: /^Scatter/ }));
  const name = ana.locator('.caught-row').getByText('Ballista');
  expect(await name.evaluate((text) => text.scrollWidth - text.clientWidth), 'the name is whole').toBe(0);
  await tabTo(button(ana, 'Hit 1 target'));
  await landed(ana, '1 hit');
});

test('a keyboard moves between scenarios and between forces, in the lists beside them', async ({ club }) => {
  const laptop = await club.phone('/scenarios', { viewport: { width: 1280, height: 800 } });
  const beside = (name: RegExp) => laptop.getByRole('complementary').getByRole('link', { name });
  await tabTo(laptop.getByRole('link', { name: /^Firebreak/ }));
  await tabTo(beside(/^High Ground/));
  await expect(heading(laptop, 'High Ground')).toBeVisible();
  await tabTo(button(laptop, 'Back'));
  await expect(heading(laptop, 'Scenarios')).toBeFocused();

  await laptop.goto('/forces');
  await tabTo(button(laptop, 'Take a starter lance'));
  await tabTo(laptop.locator('dialog .menu-item').first());
  for (const name of [/^Save this force/, 'Force options', 'Duplicate']) await tabTo(button(laptop, name));
  await expect(beside(/copy/)).toHaveAttribute('aria-current', 'page');
  await look(laptop, 'forces-beside');
  await tabTo(beside(/^(?!.*copy)/));
  await expect(laptop.getByRole('heading', { level: 1, name: /^(?!.*copy)/ })).toBeFocused();
});

test('a screen reader is told of each new turn on any tab, and of nothing in between', async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  const bo = await game.seat('Bo');
  await expect(bo.getByText('Then Cy, then you')).toBeVisible();
  const spoken = () => bo.locator('[aria-live], [role=status], [role=alert]').allTextContents();
  const before = await spoken();
  expect(before).toEqual(expect.arrayContaining(['Round 1, Movement.', 'Up: Ana.']));
  const clock = bo.getByRole('timer').first();
  await expect(clock).not.toHaveText(await clock.textContent());
  expect(await spoken()).toEqual(before);

  await openTab(bo, 'Rules');
  await game.finishStep();
  await expect.poll(spoken).toContain('Up: Cy.');
  await game.finishStep();
  await expect.poll(spoken).toContain('You are up.');
});

test('Back closes a sheet and stays, and news is heard inside the sheet', async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  const host = await game.hostPhone();
  await openOptions(host, 'Players');
  await tap(host, 'Add a player to Red');
  await host.goBack();
  await expect(host.getByRole('dialog')).toHaveCount(0);
  await expect(host).toHaveURL(/options\/players$/);
  await expect(button(host, 'Add a player to Red')).toBeFocused();
  await host.goBack();
  await expect(heading(host, 'Game options')).toBeVisible();
  await host.goBack();

  await game.finishStep();
  await openTab(host, 'Log');
  await tap(host, 'Take back: Ana finished moving');
  await expect(host.getByRole('dialog')).toBeVisible();
  await game.send({ type: 'editSide', sideId: (await game.view()).sides[0].id, name: 'Rust' });
  await expect(host.getByRole('dialog').locator('[aria-live]')).toHaveText('Red is now Rust!');
});

test('long names and large text fit every screen of a paper game', async ({ club }) => {
  const game = await club.game(AWKWARD);
  const ana = await club.phone('/');
  await expectToFit(ana, heading(ana, 'Lancecall'));
  await ana.goto(`/g/${game.code}`);
  await expectToFit(ana, heading(ana, 'Who are you?'));
  await tap(ana, /^Ana /);
  await expectToFit(ana, heading(ana, 'You are Ana'));
  await game.send({ type: 'startGame' });
  await expectToFit(ana, heading(ana, 'Roll for Initiative'));
  await game.toMovement();
  await expectToFit(ana, heading(ana, 'YOUR TURN'));
  await expect(button(ana, 'Starting my turn')).toBeInViewport({ ratio: 1 });
  await expect(button(ana, /^Let Wolfe/)).toBeInViewport({ ratio: 1 });
  await game.playUntil('combat');
  await game.finishStep();
  await expectToFit(ana, button(ana, 'Done for Zoë'));
  for (const section of ['Players', 'Teams', 'Turn reminders', 'Settings', 'Alerts', 'This device']) {
    await openOptions(ana, section);
    await expectToFit(ana, ana.getByRole('heading', { level: 1, name: section }));
    await ana.evaluate(() => history.go(-2));
  }
  await game.send({ type: 'endGame' });
  await expectToFit(ana, heading(ana, 'The battle is over'));
});

test('large text fits the cards and an attack, and Back returns from the aim to the targets', async ({
  club,
}) => {
  const { phone, game } = await club.demo();
  await game.toMovement();
  await expectToFit(phone, button(phone, 'Sprint'));
  await openTab(phone, 'Field');
  await expectToFit(phone, heading(phone, 'Objectives'));
  await openTab(phone, 'Units');
  await phone.getByRole('link', { name: /^A1 / }).tap();
  await expectToFit(phone, heading(phone, 'Bellows BW-9'));
  await expect(phone).toHaveTitle(/Bellows BW-9 \(A1\) · Units · /);
  await game.playUntil('combat');
  await openTab(phone, 'Turn');
  await row(phone, 'Bellows').tap();
  await row(phone, 'Breakwater').tap();
  await expectToFit(phone, button(phone, 'Roll for me'));
  await phone.goBack();
  await expectToFit(phone, phone.getByLabel('Search targets'));
});

test('names written from the right keep their order in a sentence', async ({ club }) => {
  const game = await club.game(AWKWARD);
  await game.toMovement();
  await game.playUntil('combat');
  await game.finishStep();
  await game.playUntil('end');
  const tv = await club.tv(game.code);
  const sentence = tv.getByText(/^Waiting for/);
  await sentence.evaluate((element) => element.style.setProperty('white-space', 'nowrap'));
  const left = async (name: string) => (await sentence.getByText(name, { exact: true }).boundingBox()).x;
  expect(await left(NOA)).toBeLessThan(await left(LAYLA));
});

for (const lost of ['js', 'css']) {
  test(`a screen whose ${lost} was lost with the connection appears once that is back`, async ({ club }) => {
    const game = await club.game();
    const phone = await club.phone('/healthz');
    await phone.addInitScript(() => {
      window.requestIdleCallback = () => 0;
    });
    await phone.goto(`/g/${game.code}`);
    await tap(phone, /^Ana /);
    await phone.route(new RegExp(`LogTab-.*\\.${lost}$|healthz`), (route) => route.abort());
    await openTab(phone, 'Log');
    await expect(phone.getByText('This could not be loaded.')).toBeVisible();
    await phone.unrouteAll();
    await expect(phone.getByRole('region', { name: 'Game log' })).toHaveCSS('max-width', '720px');
  });
}
