/** Taps that are doubled, late, refused or undone, and typing that is about to be left. */
import type { Locator } from '@playwright/test';
import { button, expect, openOptions, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

/** Two taps on one spot, whatever is there by the second. */
async function doubleTap(control: Locator) {
  await expect(control).toBeEnabled();
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  // The app times a double tap by an animation. With those stopped, a busy machine cannot make two slow taps of it.
  const browser = await control.page().context().newCDPSession(control.page());
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await control.page().mouse.dblclick(x + width / 2, y + height / 2, { delay: 30 });
  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

const roster = async (game, at = 0) =>
  (await game.view()).sides[at].players.map(({ name, lances }) => `${name} ${lances}`);

test('taps made offline show as unsent, and count from whatever the table has by then', async ({ club }) => {
  const game = await club.game();
  const [red] = (await game.view()).sides;
  const ana = await game.seat('Ana');
  await openOptions(ana, 'Players');
  await expect(button(ana, 'Give from Bo')).toBeVisible();
  await ana.context().setOffline(true);
  await tap(ana, "Ana's lances: fewer", 'Give from Bo', 'Give 1 lance to Ana', 'Give from Bo');
  await expect(ana.getByRole('dialog')).toContainText(
    "Still to be sent: Ana's lances −1 · Give 1 lance to Ana",
  );
  await look(ana, 'unsent-sheet');
  await tap(ana, 'Give 1 lance to Ana');
  for (let tries = 0; tries < 2; tries++) {
    await tap(ana, 'Add a player to Red');
    await ana.getByRole('textbox', { name: 'Name' }).fill('Flo');
    await tap(ana, 'Add the player');
  }
  await expect(ana.getByRole('region', { name: 'Red' })).toContainText('Flo1 lance · unsent');
  await expect(ana.getByRole('group', { name: "Ana's lances" })).toHaveText('4');
  await look(ana, 'unsent-players');

  await game.send({ type: 'changeLances', playerId: red.players[0].id, by: 2 });
  await ana.context().setOffline(false);
  await expect.poll(() => roster(game)).toEqual(['Ana 6', 'Bo 0', 'Flo 1']);
});

test('quick taps on ▲ and + add up, and any other double tap counts once and falls through to nothing', async ({
  club,
}) => {
  const game = await club.game();
  const ana = await game.seat('Ana', { viewport: { width: 390, height: 1100 } });
  await openOptions(ana, 'Players');
  await doubleTap(button(ana, 'Move Ed earlier'));
  await expect.poll(() => roster(game, 1)).toEqual(['Ed 1', 'Cy 4', 'Di 3']);
  await doubleTap(button(ana, "Ed's lances: more"));
  await expect.poll(() => roster(game, 1)).toEqual(['Ed 3', 'Cy 4', 'Di 3']);

  await tap(ana, 'Give from Ana');
  await ana.evaluate(() => {
    window.tapped = [];
    addEventListener('click', ({ target }) => window.tapped.push(target.className));
  });
  await doubleTap(button(ana, 'Give 1 lance to Bo'));
  await expect.poll(() => roster(game)).toEqual(['Ana 2', 'Bo 3']);
  expect(await ana.evaluate(() => window.tapped)).toEqual(['button primary', 'tap-shield']);
});

test("a teammate's roll is not replaced unasked, and the question outlasts a reload", async ({ club }) => {
  const game = await club.game();
  await game.send({ type: 'startGame' });
  const sideId = (await game.view()).sides[0].id;
  const ana = await game.seat('Ana');
  await ana.context().setOffline(true);
  await tap(ana, '8', "Undo unsent: Red's roll of 8", '9');
  await game.send({ type: 'setInitiative', round: 1, rolls: { [sideId]: 5 } });
  await ana.context().setOffline(false);
  await expect(ana.getByText("Not taken: Red's roll of 9.")).toBeVisible();
  await ana.reload();
  await expect(button(ana, 'Keep theirs')).toBeEnabled();
  await look(ana, 'refused');
  expect((await game.view()).initiative.rolls[sideId]).toBe(5);
  await tap(ana, 'Use mine');
  await expect.poll(async () => (await game.view()).initiative.rolls[sideId]).toBe(9);
  await expect(ana.getByText('Not taken')).toHaveCount(0);
});

test('whoever was away when their roll was undone hears of it, and enters it again', async ({ club }) => {
  const game = await club.game();
  await game.send({ type: 'startGame' });
  const ana = await game.seat('Ana');
  await tap(ana, '9');
  await expect(button(ana, 'Undo: Red rolled 9')).toBeVisible();
  await ana.context().setOffline(true);
  await game.send({ type: 'undo', seq: (await game.view()).seq });
  await game.send({ type: 'setReminders', minutes: [2] });
  await ana.context().setOffline(false);
  await expect(ana.getByText('Host undid your action: Red rolled 9')).toBeVisible();
  await look(ana, 'undone');
  await tap(ana, 'Enter it again', 'Undo: Red rolled 9');
  await expect(button(ana, 'Redo: Red rolled 9')).toBeEnabled();
  await expect(ana.getByText('undid your action')).toHaveCount(0);
});

test('typing is left only after asking, and replaces a newer value only after asking', async ({ club }) => {
  const game = await club.game();
  const ana = await game.seat('Ana');
  await openOptions(ana, 'Turn reminders');
  const first = ana.getByRole('textbox', { name: 'Reminder 1' });
  await first.fill('0.5');
  for (const leave of [() => tap(ana, 'Back'), () => ana.goBack()]) {
    await leave();
    await tap(ana, 'Cancel');
    await expect(first).toHaveValue('0.5');
  }
  await ana.goBack();
  await tap(ana, 'Leave without saving');

  await ana.getByRole('link', { name: /^Players/ }).tap();
  await tap(ana, 'Rename Bo or change side');
  const name = ana.getByRole('textbox', { name: 'Name' });
  await name.fill('Bodil');
  for (const leave of [() => tap(ana, 'Close'), () => ana.keyboard.press('Escape'), () => ana.goBack()]) {
    await leave();
    await tap(ana, 'Cancel');
    await expect(name).toHaveValue('Bodil');
  }
  await game.send({
    type: 'renamePlayer',
    playerId: (await game.view()).sides[0].players[1].id,
    name: 'Bob',
  });
  await expect(ana.getByRole('heading', { name: 'Edit Bob' })).toBeVisible();
  await tap(ana, 'Save the name');
  await expect(ana.getByText('Changed since you saw it: name (now "Bob").')).toBeVisible();
  await tap(ana, 'Use mine');
  await expect.poll(() => roster(game)).toEqual(['Ana 3', 'Bodil 2']);
});

test('the question about leaving goes away once what was typed has been saved', async ({ club }) => {
  const game = await club.game();
  const ana = await game.seat('Ana');
  await openOptions(ana, 'Turn reminders');
  await ana.getByRole('textbox', { name: 'Reminder 1' }).fill('5');
  await ana.goBack();
  await expect(button(ana, 'Leave without saving')).toBeVisible();
  await game.send({ type: 'setReminders', minutes: [5] });
  await expect(ana.getByRole('dialog')).toHaveCount(0);
  await tap(ana, 'Back');
  await expect(ana.getByRole('heading', { name: 'Game options' })).toBeVisible();
});

test('a tap stays with the button that was touched when another slides under the finger', async ({
  club,
}) => {
  const game = await club.game();
  const ana = await game.seat('Ana');
  await game.send({ type: 'startGame' });
  const key = (name: string) => button(ana, name).elementHandle();
  const slideUnder = ([touched, other]) =>
    touched.addEventListener('pointerdown', () => {
      const [from, to] = [other.getBoundingClientRect(), touched.getBoundingClientRect()];
      document.querySelector('main').style.translate = `${to.x - from.x}px ${to.y - from.y}px`;
    });
  await ana.evaluate(slideUnder, [await key('7'), await key('8')]);
  await tap(ana, '7');
  await expect(button(ana, /^Undo: Red rolled/)).toHaveAccessibleName('Undo: Red rolled 7');
});
